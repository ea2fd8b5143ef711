"""The music of Laser's campaign."""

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
    BREAKBEAT,
    CARNIVAL,
    DISCO,
    DOUBLE_TIME,
    FOUR_ON_THE_FLOOR,
    FUNK,
    GALLOP,
    SNARE_FILL,
    TOM_FILL,
    TWO_STEP,
    WAR_DRUMS,
)

IGNITION = Song(
    tempo=150,
    scale="A B C# D E F# G G#",
    bass=saw_bass,
    sections=arrange(
        "A B C A+ B+",
        second=hollow_lead,
        quiet=glass,
        A=Section(
            chords="A A G D A F#m D E",
            lead=chip_lead,
            melody="""
                E5/2 A5/2 r/1 A5/2 B5/1 C#6/4 B5/2 A5/2 | E6/3 C#6/3 A5/6 r/4 |
                D5/2 G5/2 r/1 G5/2 A5/1 B5/4 A5/2 G5/2 | A5/3 F#5/3 D5/6 r/4 |
                E5/2 A5/2 r/1 A5/2 B5/1 C#6/4 B5/2 A5/2 | C#6/3 E6/3 F#6/6 E6/2 C#6/2 |
                D6/3 A5/3 F#5/2 A5/4 D6/4 | B5/10 G#5/2 A5/2 B5/2
            """,
            bass="1-4-1-4-1-4-1-4-",
            arpeggio="1.341.341.341.34",
            beat=DISCO,
            fill=SNARE_FILL,
        ),
        B=Section(
            chords="D E C#m F#m Bm7 E A Esus",
            lead=saw_lead,
            melody="""
                F#5/2 A5/2 D6/6 C#6/2 D6/4 | E6/6 B5/6 G#5/4 |
                E5/2 G#5/2 C#6/6 B5/2 C#6/4 | C#6/6 A5/6 F#5/4 |
                D6/3 C#6/3 B5/2 F#5/4 A5/4 | G#5/3 A5/3 B5/2 E6/6 D6/2 |
                C#6/6 E6/2 C#6/4 A5/4 | B5/12 r/4
            """,
            bass="1-14-11-1-14-13-",
            arpeggio="1345134513451345",
            beat=FOUR_ON_THE_FLOOR,
            fill=TOM_FILL,
        ),
        C=Section(
            chords="F#m D A E F#m D G E",
            lead=glass,
            melody="""
                C#6/3 A5/3 F#5/4 A5/2 C#6/4 | D6/3 A5/3 F#5/10 |
                C#6/3 A5/3 E5/4 A5/2 C#6/4 | B5/12 r/4 |
                C#6/3 A5/3 F#5/4 A5/2 C#6/4 | D6/3 E6/3 F#6/10 |
                D6/3 B5/3 G5/4 B5/2 D6/4 | E6/8 B5/4 G#5/4
            """,
            bass="1--1--1---1-3-4-",
            arpeggio="4.3.1.3.4.3.1.3.",
            beat=BREAKBEAT,
            fill=SNARE_FILL,
        ),
    ),
)

ARCADE = Song(
    tempo=132,
    scale="G A Bb C D Eb E F F#",
    bass=slap_bass,
    swing=0.25,
    sections=arrange(
        "A B c A+ B+",
        second=chip_lead,
        quiet=glass,
        A=Section(
            chords="Gm7 C Gm7 C Gm7 C EbM7 D",
            lead=hollow_lead,
            melody="""
                G5/2 r/1 Bb5/1 r/2 D6/2 C6/1 Bb5/2 G5/3 F5/2 | G5/3 E5/1 r/2 C5/2 r/4 D5/2 F5/2 |
                G5/2 r/1 Bb5/1 r/2 D6/2 F6/3 D6/3 Bb5/2 | C6/8 r/4 Bb5/1 C6/1 D6/2 |
                D6/2 r/1 Bb5/1 r/2 G5/2 Bb5/1 C6/2 D6/3 F6/2 | E6/3 C6/1 r/2 G5/6 A5/2 C6/2 |
                Bb5/3 G5/3 Eb5/2 G5/3 Bb5/3 D6/2 | A5/3 F#5/3 D5/6 r/4
            """,
            bass="1-.4..1-.1.34-1.",
            arpeggio="..4..4....4..3..",
            beat=FUNK,
            fill=SNARE_FILL,
        ),
        B=Section(
            chords="EbM7 F Dm7 Gm7 Cm7 F Bb D",
            lead=brass,
            melody="""
                G5/4 Bb5/3 D6/7 C6/2 | C6/4 A5/3 F5/7 r/2 |
                F5/4 A5/3 C6/7 A5/2 | Bb5/4 G5/3 D5/7 r/2 |
                Eb5/3 G5/3 Bb5/2 C6/4 Eb6/4 | C6/3 A5/3 F5/2 A5/4 C6/4 |
                D6/6 C6/1 Bb5/1 F5/4 Bb5/4 | A5/4 F#5/3 A5/1 D6/4 r/4
            """,
            bass="1-4.1-4.1-4.1.43",
            arpeggio="1.34.3.41.34.3.4",
            beat=DISCO,
            fill=TOM_FILL,
        ),
        C=Section(
            chords="Cm7 Dm7 EbM7 D",
            lead=glass,
            melody="""
                r/2 G5/1 Bb5/3 C6/2 Eb6/3 C6/5 | r/2 A5/1 C6/3 D6/2 F6/3 D6/5 |
                r/2 G5/1 Bb5/3 D6/2 Bb5/3 G5/5 | F#5/3 A5/3 C6/2 D6/4 r/4
            """,
            bass="1-----1---1-----",
            arpeggio="1..3..4...3..4..",
            beat=FUNK,
            fill=SNARE_FILL,
        ),
    ),
)

SLIPSTREAM = Song(
    tempo=172,
    scale="F# G# A B C# D E",
    bass=round_bass,
    arpeggio=glass,
    sections=arrange(
        "A B c A+ C B+",
        second=hollow_lead,
        quiet=bell,
        A=Section(
            chords="F#m7 F#m7 DM7 DM7 Bm7 Bm7 C#m7 E",
            lead=flute,
            melody="""
                C#6/6 E6/6 C#6/4 | A5/10 G#5/2 A5/2 B5/2 |
                C#6/6 A5/6 F#5/4 | A5/12 r/4 |
                B5/6 D6/6 B5/4 | F#5/10 E5/2 F#5/2 A5/2 |
                G#5/6 B5/6 E6/4 | B5/12 r/4
            """,
            bass="1-----1---1--4--",
            arpeggio="1.4.3.5.1.4.3.6.",
            beat=TWO_STEP,
            fill=SNARE_FILL,
        ),
        B=Section(
            chords="D E F#m A D E C#m7 F#m",
            lead=saw_lead,
            melody="""
                A5/3 D6/3 F#6/4 E6/2 D6/4 | E6/6 B5/6 G#5/4 |
                A5/3 C#6/3 F#6/4 E6/2 C#6/4 | E6/10 C#6/2 B5/2 A5/2 |
                F#5/3 A5/3 D6/4 C#6/2 D6/4 | B5/3 G#5/3 B5/4 E6/6 |
                E6/4 C#6/4 B5/4 G#5/4 | F#5/12 r/4
            """,
            bass="1--1--1-1--1--4-",
            arpeggio="1345643113456431",
            beat=BREAKBEAT,
            fill=TOM_FILL,
        ),
        C=Section(
            chords="Bm7 C#m7 DM7 E Bm7 C#m7 DM7 C#sus",
            lead=chip_lead,
            melody="""
                F#5/2 B5/2 F#5/2 D6/4 B5/6 | G#5/2 C#6/2 G#5/2 E6/4 C#6/6 |
                A5/2 C#6/2 A5/2 F#6/4 E6/2 C#6/4 | B5/12 r/4 |
                D6/2 B5/2 D6/2 F#5/4 A5/6 | E6/2 C#6/2 E6/2 G#5/4 B5/6 |
                A5/6 F#5/6 A5/4 | G#5/12 r/4
            """,
            bass="1---------1-----",
            arpeggio="4.3.4.1.4.3.4.1.",
            beat=TWO_STEP,
            fill=SNARE_FILL,
        ),
    ),
)

PRISM = Song(
    tempo=140,
    scale="F G A Bb B C C# D E",
    bass=slap_bass,
    sections=arrange(
        "A B c A+ B+",
        second=flute,
        quiet=bell,
        A=Section(
            chords="F G F G Am7 G F C",
            lead=glass,
            melody="""
                A5/3 C6/3 F6/2 E6/2 C6/2 A5/4 | B5/3 D6/3 G5/6 r/2 G5/2 |
                A5/3 C6/3 F6/2 E6/2 F6/2 C6/4 | D6/3 B5/3 G5/6 r/4 |
                E6/3 C6/3 A5/2 C6/2 D6/2 E6/4 | D6/3 B5/3 G5/2 B5/2 C6/2 D6/4 |
                C6/3 A5/3 F5/2 A5/3 C6/3 A5/2 | G5/12 r/4
            """,
            bass="1--3--4-1--3--4-",
            arpeggio="1.34.13.4.13.43.",
            beat=CARNIVAL,
            fill=TOM_FILL,
        ),
        B=Section(
            chords="Bb C Am7 Dm Gm7 A Dm C",
            lead=brass,
            melody="""
                r/2 F5/2 Bb5/2 D6/4 C6/2 Bb5/4 | C6/3 G5/3 E5/6 G5/4 |
                r/2 E5/2 A5/2 C6/4 Bb5/2 A5/4 | A5/3 F5/3 D5/6 F5/4 |
                r/2 G5/2 Bb5/2 D6/4 E6/2 F6/4 | E6/3 C#6/3 A5/6 C#6/4 |
                D6/3 A5/3 F5/2 A5/4 D6/4 | C6/3 E6/3 C6/6 r/4
            """,
            bass="1-.14-1-1-.14-3-",
            arpeggio="..4...4...4..4.4",
            beat=DISCO,
            fill=SNARE_FILL,
        ),
        C=Section(
            chords="Dm7 G BbM7 Csus",
            lead=flute,
            melody="""
                F5/6 A5/6 C6/4 | B5/12 G5/4 |
                F5/6 A5/6 D6/4 | C6/12 r/4
            """,
            bass="1-----1---1-----",
            arpeggio="1234564312345643",
            beat=CARNIVAL,
            fill=TOM_FILL,
        ),
    ),
)

OVERDRIVE = Song(
    tempo=168,
    scale="Bb C Db Eb F Gb Ab A",
    bass=saw_bass,
    sections=arrange(
        "A B C a A+ B+",
        second=chip_lead,
        quiet=glass,
        A=Section(
            chords="Bbm Gb Ab Db Bbm Gb Ebm F",
            lead=saw_lead,
            melody="""
                Bb5/3 F5/3 Bb5/2 C6/2 Db6/4 C6/2 | Bb5/6 Gb5/6 Db5/4 |
                Ab5/3 Eb5/3 Ab5/2 Bb5/2 C6/4 Bb5/2 | Ab5/6 F5/6 r/4 |
                Bb5/3 F5/3 Bb5/2 C6/2 Db6/4 Eb6/2 | Db6/6 Bb5/6 Gb5/4 |
                Gb5/3 Bb5/3 Eb6/6 Db6/2 Bb5/2 | C6/6 A5/6 F5/4
            """,
            bass=".111.111.111.114",
            arpeggio="1413141314131413",
            beat=FOUR_ON_THE_FLOOR,
            fill=SNARE_FILL,
        ),
        B=Section(
            chords="Gb Ab Fm Bbm Gb Ab Fsus F",
            lead=brass,
            melody="""
                Db6/4 Db6/2 C6/2 Db6/4 Bb5/4 | Eb6/4 Eb6/2 Db6/2 C6/4 Ab5/4 |
                C6/4 Ab5/2 C6/2 F6/6 Eb6/2 | Db6/6 C6/2 Bb5/8 |
                Bb5/2 C6/2 Db6/4 Gb5/4 Db6/4 | C6/2 Db6/2 Eb6/4 Ab5/4 Eb6/4 |
                F6/8 C6/4 Bb5/4 | A5/12 r/4
            """,
            bass="1-4-1-4-1-4-1-4-",
            arpeggio="1346134613461346",
            beat=DOUBLE_TIME,
            fill=TOM_FILL,
        ),
        C=Section(
            chords="Ebm Bbm Gb Db Ebm Bbm Gb F",
            lead=chip_lead,
            melody="""
                Eb5/2 Gb5/2 Bb5/2 Gb5/2 Eb6/4 Bb5/4 | Db5/2 F5/2 Bb5/2 F5/2 Db6/4 Bb5/4 |
                Db5/2 Gb5/2 Bb5/2 Gb5/2 Db6/2 C6/2 Bb5/4 | Ab5/12 r/4 |
                Eb6/2 Bb5/2 Gb5/2 Bb5/2 Eb5/4 Gb5/4 | Db6/2 Bb5/2 F5/2 Bb5/2 Db5/4 F5/4 |
                Gb5/3 Ab5/3 Bb5/2 Db6/8 | C6/4 A5/4 C6/4 r/4
            """,
            bass="1-111-111-111-11",
            arpeggio="4...4...3...4...",
            beat=GALLOP,
            fill=SNARE_FILL,
        ),
    ),
)

BOSS = Song(
    tempo=164,
    scale="A Bb B C D E F G G#",
    bass=slap_bass,
    sections=arrange(
        "A B C A+ c B+",
        second=saw_lead,
        quiet=glass,
        A=Section(
            chords="Am Am Bb Am Am F Bb E",
            lead=chip_lead,
            melody="""
                A5/1 A5/1 r/1 E6/2 r/1 A5/2 C6/2 B5/2 A5/2 G#5/2 | A5/3 E5/3 C5/2 E5/4 r/4 |
                Bb5/1 Bb5/1 r/1 F6/2 r/1 Bb5/2 D6/2 C6/2 Bb5/2 F5/2 | E5/3 A5/3 C6/6 r/4 |
                A5/1 A5/1 r/1 E6/2 r/1 A5/2 C6/2 D6/2 E6/4 | F6/3 C6/3 A5/2 C6/4 A5/4 |
                D6/3 Bb5/3 F5/2 Bb5/4 D6/4 | B5/3 G#5/3 E5/6 r/4
            """,
            bass="11.41.1411.41.34",
            arpeggio="4..4..3.4..4..1.",
            beat=BREAKBEAT,
            fill=SNARE_FILL,
        ),
        B=Section(
            chords="Dm G C F Dm Bb E E",
            lead=saw_lead,
            melody="""
                F5/2 A5/2 D6/6 E6/2 F6/4 | D6/6 B5/6 G5/4 |
                E5/2 G5/2 C6/6 D6/2 E6/4 | C6/6 A5/6 F5/4 |
                D6/3 C6/3 D6/2 A5/4 F5/4 | D6/3 C6/3 D6/2 F6/8 |
                E6/6 D6/2 B5/4 G#5/4 | B5/2 G#5/2 E5/8 r/4
            """,
            bass="1-4-1-4-1-4-1-44",
            arpeggio="1343134313431343",
            beat=DOUBLE_TIME,
            fill=TOM_FILL,
        ),
        C=Section(
            chords="F E F E Dm Am Bb E",
            lead=brass,
            melody="""
                A5/3 A5/3 r/2 C6/3 C6/3 r/2 | B5/3 G#5/3 E5/10 |
                A5/3 A5/3 r/2 C6/3 F6/3 r/2 | E6/12 r/4 |
                D6/6 A5/6 F5/4 | C6/6 A5/6 E5/4 |
                F5/4 Bb5/4 D6/4 Bb5/4 | G#5/4 B5/4 E6/4 r/4
            """,
            bass="1--1--..1--1--..",
            arpeggio="1.3.4.3.1.3.4.3.",
            beat=WAR_DRUMS,
            fill=SNARE_FILL,
        ),
    ),
)

LAST = Song(
    tempo=180,
    scale="C# D D# E F# G# A B C",
    bass=saw_bass,
    sections=arrange(
        "A B C a A+ B+",
        second=brass,
        quiet=bell,
        A=Section(
            chords="C#m A B G# C#m A D G#",
            lead=saw_lead,
            melody="""
                G#5/2 C#6/2 D#6/2 E6/4 D#6/2 C#6/4 | C#6/3 A5/3 E5/6 A5/4 |
                F#5/2 B5/2 C#6/2 D#6/4 C#6/2 B5/4 | C6/3 G#5/3 D#5/6 r/4 |
                G#5/2 C#6/2 D#6/2 E6/4 F#6/2 E6/4 | E6/3 C#6/3 A5/6 C#6/4 |
                D6/3 A5/3 F#5/2 A5/4 D6/4 | D#6/6 C6/6 G#5/4
            """,
            bass="1-111-111-111-41",
            arpeggio="1346431313464313",
            beat=GALLOP,
            fill=SNARE_FILL,
        ),
        B=Section(
            chords="A B G#m C#m F#m B E G#",
            lead=chip_lead,
            melody="""
                E6/8 C#6/2 D#6/2 E6/4 | F#6/8 D#6/4 B5/4 |
                D#6/8 B5/2 C#6/2 D#6/4 | E6/4 C#6/4 G#5/8 |
                A5/3 C#6/3 F#6/6 E6/2 C#6/2 | D#6/3 B5/3 F#5/2 B5/4 D#6/4 |
                E6/6 B5/2 G#5/4 B5/4 | C6/4 D#6/8 r/4
            """,
            bass="1-4-1-4-1-4-1-4-",
            arpeggio="6543654365436543",
            beat=DOUBLE_TIME,
            fill=TOM_FILL,
        ),
        C=Section(
            chords="F#m C#m D A F#m C#m D G#",
            lead=brass,
            melody="""
                F#5/6 A5/6 C#6/4 | G#5/12 E5/4 |
                F#5/6 A5/6 D6/4 | C#6/12 r/4 |
                C#6/6 A5/6 F#5/4 | E5/6 G#5/6 C#6/4 |
                D6/4 A5/4 D6/4 F#6/4 | D#6/8 C6/4 r/4
            """,
            bass="1--1--1-1--1--1-",
            arpeggio="1.4.1.4.1.4.3.4.",
            beat=TWO_STEP,
            fill=SNARE_FILL,
        ),
    ),
)
