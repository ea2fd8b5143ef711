"""The music of Side Shot's campaign."""

from arcade_gl.audio.instruments import (
    bell,
    brass,
    chip_lead,
    flute,
    glass,
    hollow_lead,
    round_bass,
    saw_bass,
    saw_lead,
    slap_bass,
)
from arcade_gl.audio.score import Section, Song, arrange
from arcade_gl.audio.songs.beats import (
    BACKBEAT,
    BREAKBEAT,
    DOUBLE_TIME,
    FOUR_ON_THE_FLOOR,
    GALLOP,
    HALF_TIME,
    MARCH,
    SNARE_FILL,
    TOM_FILL,
    TWO_STEP,
    WAR_DRUMS,
)

CARAVAN = Song(
    tempo=140,
    scale="D E F G A Bb B C C#",
    bass=saw_bass,
    sections=arrange(
        "A B a A+ B+",
        second=hollow_lead,
        quiet=flute,
        A=Section(
            chords="Dm Dm C G Dm F C A",
            lead=saw_lead,
            melody="""
                D5/4 A5/6 G5/1 A5/1 C6/2 A5/2 | D6/10 C6/2 A5/4 |
                G5/4 C6/4 E6/3 D6/3 C6/2 | B5/6 G5/2 D5/6 r/2 |
                D5/4 A5/6 G5/1 A5/1 C6/2 D6/2 | F6/6 E6/2 C6/4 A5/4 |
                G5/3 A5/3 C6/2 E6/4 D6/4 | C#6/8 A5/4 E5/4
            """,
            bass="1-111-111-111-34",
            arpeggio="1.3.4.3.1.3.4.5.",
            beat=GALLOP,
            fill=TOM_FILL,
        ),
        B=Section(
            chords="Bb C F Dm Gm Bb Asus A",
            lead=brass,
            melody="""
                F5/3 Bb5/3 D6/8 C6/1 Bb5/1 | C6/3 G5/3 E5/6 F5/2 G5/2 |
                A5/3 C6/3 F6/8 E6/2 | D6/12 r/2 A5/2 |
                Bb5/3 D6/3 G6/4 F6/2 D6/4 | F6/3 D6/3 Bb5/6 C6/2 D6/2 |
                E6/8 D6/4 A5/4 | C#6/6 E6/6 r/4
            """,
            bass="1--1--1-1--1-3-4",
            arpeggio="1343134313431343",
            beat=BACKBEAT,
            fill=SNARE_FILL,
        ),
    ),
)

DRIPSTONE = Song(
    tempo=126,
    scale="B C# D E F# G A A#",
    bass=round_bass,
    arpeggio=glass,
    swing=0.12,
    sections=arrange(
        "A B A+ b B+",
        second=flute,
        quiet=glass,
        A=Section(
            chords="Bm7 Bm7 GM7 GM7 Em7 Em7 F#m7 F#",
            lead=bell,
            melody="""
                F#6/3 D6/3 B5/4 r/2 A5/2 B5/2 | D6/3 C#6/3 F#5/6 r/4 |
                F#6/3 D6/3 B5/4 r/2 G5/2 B5/2 | D6/3 E6/3 F#6/6 r/4 |
                G6/3 E6/3 B5/4 r/2 D6/2 E6/2 | D6/3 B5/3 G5/6 r/4 |
                A5/3 C#6/3 E6/4 C#6/2 A5/4 | A#5/8 C#6/4 r/4
            """,
            bass="1--..1-.1--.3-4-",
            arpeggio="5..3..4...1..3..",
            beat=TWO_STEP,
            fill=TOM_FILL,
        ),
        B=Section(
            chords="GM7 A DM7 Bm7 Em7 GM7 F#sus F#",
            lead=hollow_lead,
            melody="""
                B5/8 D6/4 F#6/4 | E6/10 C#6/2 A5/4 |
                A5/6 C#6/2 F#6/6 E6/2 | D6/8 B5/6 r/2 |
                G5/4 B5/4 E6/6 D6/2 | F#6/6 D6/2 B5/8 |
                C#6/6 B5/6 F#5/4 | A#5/12 r/4
            """,
            bass="1-----1-1---4-3-",
            arpeggio="1.3.4.5.4.3.4.3.",
            beat=BREAKBEAT,
            fill=SNARE_FILL,
        ),
    ),
)

ANVIL = Song(
    tempo=152,
    scale="F G Ab Bb C Db Eb E",
    bass=slap_bass,
    sections=arrange(
        "A B A+ b B+",
        second=brass,
        quiet=bell,
        A=Section(
            chords="Fm Fm Db Eb Fm Fm Bbm C",
            lead=chip_lead,
            melody="""
                F5/1 r/1 F5/1 r/1 C6/3 F5/1 r/2 Ab5/2 Bb5/2 C6/2 | Eb6/3 C6/3 Ab5/2 F5/4 r/4 |
                F5/1 r/1 F5/1 r/1 Db6/3 F5/1 r/2 Ab5/2 C6/2 Db6/2 | Eb6/3 Bb5/3 G5/6 r/4 |
                F5/1 r/1 F5/1 r/1 C6/3 F5/1 r/2 Ab5/2 C6/2 Eb6/2 | F6/3 Eb6/3 C6/2 Ab5/4 r/4 |
                Db6/3 Bb5/3 F5/2 Bb5/2 C6/2 Db6/4 | C6/4 G5/4 E5/4 G5/4
            """,
            bass="1.1.4.11.1.14.3.",
            arpeggio="4..4..4.4..4..3.",
            beat=FOUR_ON_THE_FLOOR,
            fill=SNARE_FILL,
        ),
        B=Section(
            chords="Db Eb Cm Fm Bbm Eb Ab C",
            lead=saw_lead,
            melody="""
                Ab5/6 Db6/6 F6/4 | Eb6/6 Db6/2 Bb5/8 |
                G5/6 C6/6 Eb6/4 | C6/6 Bb5/2 Ab5/8 |
                Bb5/4 Db6/4 F6/6 Eb6/2 | G6/6 F6/2 Eb6/4 Bb5/4 |
                C6/4 Eb6/4 Ab6/6 G6/2 | G6/6 E6/6 C6/4
            """,
            bass="1-141-141-141-34",
            arpeggio="1345431313454313",
            beat=MARCH,
            fill=TOM_FILL,
        ),
    ),
)

VERTEBRAE = Song(
    tempo=160,
    scale="E F F# G A B C D D#",
    bass=saw_bass,
    sections=arrange(
        "A B A+ b A B+",
        second=chip_lead,
        quiet=hollow_lead,
        A=Section(
            chords="Em F Em F Em F Dm B",
            lead=brass,
            melody="""
                E5/2 G5/1 B5/3 G5/2 E6/4 B5/4 | C6/2 A5/1 F5/3 A5/2 C6/6 r/2 |
                E5/2 G5/1 B5/3 G5/2 E6/4 G6/4 | F6/3 E6/3 C6/2 A5/6 r/2 |
                B5/2 C6/2 B5/2 G5/2 E5/4 G5/4 | A5/2 C6/2 A5/2 F5/2 C6/8 |
                D6/3 F6/3 D6/2 A5/4 D6/4 | D#6/8 B5/4 F#5/4
            """,
            bass="1-11-11-1-11-14-",
            arpeggio="1.41.41.1.41.43.",
            beat=WAR_DRUMS,
            fill=TOM_FILL,
        ),
        B=Section(
            chords="Am Em C B Am Em F B",
            lead=saw_lead,
            melody="""
                E6/6 C6/2 A5/2 B5/2 C6/4 | B5/6 G5/2 E5/8 |
                G5/2 A5/2 C6/2 E6/6 D6/2 C6/2 | B5/6 D#6/2 F#6/8 |
                A6/6 E6/2 C6/2 D6/2 E6/4 | G6/6 E6/2 B5/8 |
                A5/2 C6/2 F6/6 E6/2 C6/4 | D#6/4 F#6/4 B5/4 r/4
            """,
            bass="1-1-4-1-1-1-4-3-",
            arpeggio="4313431343134313",
            beat=DOUBLE_TIME,
            fill=SNARE_FILL,
        ),
    ),
)

OUROBOROS = Song(
    tempo=172,
    scale="C D Eb F G Ab Bb B",
    bass=saw_bass,
    sections=arrange(
        "A B A+ C B+ A+ B+",
        second=brass,
        quiet=bell,
        A=Section(
            chords="Cm Fm Bb Eb Ab Fm Gsus G",
            lead=saw_lead,
            melody="""
                G5/2 C6/2 D6/2 Eb6/4 D6/2 C6/2 G5/2 | Ab5/6 C6/2 F6/8 |
                F5/2 Bb5/2 C6/2 D6/4 C6/2 Bb5/2 F5/2 | G5/6 Bb5/2 Eb6/8 |
                Eb5/2 Ab5/2 Bb5/2 C6/4 Bb5/2 Ab5/2 Eb5/2 | F5/4 Ab5/4 C6/4 F6/4 |
                D6/6 C6/6 G5/4 | B5/6 D6/6 G6/4
            """,
            bass="1-111-111-111-43",
            arpeggio="1345134513451345",
            beat=GALLOP,
            fill=SNARE_FILL,
        ),
        B=Section(
            chords="Ab Bb Gm Cm Fm Ab Bb G",
            lead=chip_lead,
            melody="""
                Eb6/8 C6/3 Eb6/3 Ab6/2 | F6/8 D6/3 Bb5/3 F6/2 |
                G6/6 F6/2 D6/4 Bb5/4 | Eb6/3 D6/3 C6/10 |
                C6/3 F6/3 Ab6/6 G6/2 F6/2 | Eb6/3 C6/3 Ab5/6 C6/2 Eb6/2 |
                F6/6 D6/2 Bb5/4 D6/4 | G6/8 D6/4 B5/4
            """,
            bass="1-4-1-4-1-4-1-3-",
            arpeggio="5431543154315431",
            beat=DOUBLE_TIME,
            fill=TOM_FILL,
        ),
        C=Section(
            chords="Cm Ab Fm G",
            lead=bell,
            melody="G5/8 Eb6/8 | C6/16 | Ab5/8 F6/8 | D6/8 B5/8",
            bass="1-------1-----1-",
            arpeggio="1.3.4.5.4.3.1.3.",
            beat=HALF_TIME,
            fill=SNARE_FILL,
        ),
    ),
)
