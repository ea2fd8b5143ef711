"""The music of Polar Star's campaign, and the ending."""

from arcade_gl.audio.instruments import (
    bell,
    brass,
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
    WAR_DRUMS,
)

# The theme, a fifth and a step beyond, comes back at the pole and in the ending.
DAWN = Song(
    tempo=112,
    scale="D E F# G A B C#",
    bass=round_bass,
    sections=arrange(
        "a A B C B+",
        second=flute,
        quiet=glass,
        A=Section(
            chords="D A Bm G D A G Asus",
            lead=flute,
            melody="""
                D5/4 A5/8 B5/2 A5/2 | E5/12 C#5/2 E5/2 |
                F#5/4 B5/8 C#6/2 D6/2 | B5/12 r/4 |
                D5/4 A5/8 B5/2 A5/2 | E6/6 C#6/2 A5/8 |
                B5/4 D6/4 B5/4 G5/4 | A5/12 r/4
            """,
            bass="1-1-1-1-1-1-1-3-",
            arpeggio="1.3.4.5.6.5.4.3.",
            beat=BACKBEAT,
            fill=TOM_FILL,
        ),
        B=Section(
            chords="G A F#m Bm Em7 A D A",
            lead=saw_lead,
            melody="""
                B5/3 A5/3 G5/2 D6/8 | C#6/3 B5/3 A5/2 E6/8 |
                C#6/6 A5/2 F#5/4 A5/4 | B5/6 C#6/2 D6/8 |
                E6/3 D6/3 B5/2 G5/4 B5/4 | C#6/3 B5/3 A5/2 E5/4 A5/4 |
                F#5/6 A5/2 D6/8 | C#6/6 B5/2 A5/4 r/4
            """,
            bass="1-1-4-1-1-1-4-1-",
            arpeggio="1345134513451345",
            beat=FOUR_ON_THE_FLOOR,
            fill=SNARE_FILL,
        ),
        C=Section(
            chords="Bm GM7 Em7 Asus",
            lead=bell,
            melody="""
                F#5/6 D5/6 B5/4 | F#5/6 D5/6 B4/4 |
                E5/6 G5/6 B5/4 | A5/8 E5/4 r/4
            """,
            bass="1-------1---3---",
            arpeggio="1234543212345432",
            beat=HALF_TIME,
            fill=TOM_FILL,
        ),
    ),
)

GLACIER = Song(
    tempo=104,
    scale="E F# G A B C C# D",
    bass=slap_bass,
    arpeggio=glass,
    sections=arrange(
        "A B C A+",
        second=glass,
        quiet=bell,
        A=Section(
            chords="Em A Em A CM7 D Bm7 Em",
            lead=bell,
            melody="""
                B5/3 E6/3 B5/2 G5/6 F#5/2 | E5/3 A5/3 C#6/10 |
                B5/3 E6/3 B5/2 G5/4 A5/2 B5/2 | A5/12 r/4 |
                G5/3 B5/3 E6/2 D6/2 B5/6 | A5/3 D6/3 A5/2 F#5/8 |
                F#5/3 A5/3 B5/2 D6/4 F#5/4 | E5/12 r/4
            """,
            bass="1--1--1---1-4-1-",
            arpeggio="1..4..3..5..4.3.",
            beat=HALF_TIME,
            fill=TOM_FILL,
        ),
        B=Section(
            chords="C G D Em Am7 CM7 Dsus D",
            lead=flute,
            melody="""
                E5/4 G5/4 C6/6 D6/2 | B5/8 G5/4 D5/4 |
                F#5/4 A5/4 D6/6 E6/2 | B5/12 G5/2 B5/2 |
                C6/6 B5/2 A5/4 E5/4 | G5/6 A5/2 B5/4 E6/4 |
                D6/8 A5/4 G5/4 | F#5/12 r/4
            """,
            bass="1-1-1-14-1-1-13-",
            arpeggio="1.3.4.3.5.3.4.3.",
            beat=BACKBEAT,
            fill=SNARE_FILL,
        ),
        C=Section(
            chords="Am7 Bm7 CM7 Bm7",
            lead=hollow_lead,
            melody="""
                r/2 E5/2 G5/2 A5/4 G5/2 E5/4 | r/2 F#5/2 A5/2 B5/4 A5/2 F#5/4 |
                r/2 G5/2 B5/2 E6/4 D6/2 B5/4 | D6/6 A5/6 F#5/4
            """,
            bass="1-.1..1-..1-.34-",
            arpeggio="4...3...4...5...",
            beat=BREAKBEAT,
            fill=TOM_FILL,
        ),
    ),
)

STORM = Song(
    tempo=138,
    scale="C D Eb F G Ab Bb B",
    bass=saw_bass,
    sections=arrange(
        "A B c A+ B+",
        second=hollow_lead,
        quiet=flute,
        A=Section(
            chords="Cm Cm Ab Bb Cm Cm Fm G",
            lead=brass,
            melody="""
                G5/6 F5/1 Eb5/1 C5/6 G4/2 | C5/2 D5/2 Eb5/2 G5/6 F5/2 G5/2 |
                Ab5/6 G5/1 F5/1 Eb5/8 | F5/3 D5/3 Bb4/6 r/4 |
                G5/6 F5/1 Eb5/1 C5/6 G4/2 | C5/2 Eb5/2 G5/2 C6/6 Bb5/2 G5/2 |
                Ab5/6 G5/2 F5/4 C5/4 | D5/6 B4/6 G5/4
            """,
            bass="1-111-111-111-11",
            arpeggio="1431143114311431",
            beat=GALLOP,
            fill=TOM_FILL,
        ),
        B=Section(
            chords="Ab Eb Bb Cm Ab Fm Gsus G",
            lead=saw_lead,
            melody="""
                C6/8 Bb5/2 Ab5/2 C6/4 | Bb5/8 G5/4 Eb5/4 |
                F5/3 Bb5/3 D6/6 C6/2 Bb5/2 | C6/6 G5/10 |
                Eb6/8 D6/2 Eb6/2 C6/4 | C6/6 Ab5/2 F5/4 Ab5/4 |
                G5/4 C6/4 D6/8 | B5/12 r/4
            """,
            bass="1-4-1-4-1-4-1-4-",
            arpeggio="6543654365436543",
            beat=FOUR_ON_THE_FLOOR,
            fill=SNARE_FILL,
        ),
        C=Section(
            chords="Fm Cm Fm Cm Ab Eb Fm G",
            lead=flute,
            melody="""
                C6/12 Ab5/4 | G5/12 r/4 |
                Ab5/4 C6/4 F6/6 Eb6/2 | Eb6/4 C6/8 r/4 |
                C6/12 Ab5/4 | G5/8 Bb5/8 |
                Ab5/6 G5/2 F5/8 | D5/4 G5/4 B5/4 D6/4
            """,
            bass="1-----1---1-----",
            arpeggio="1234565412345654",
            beat=WAR_DRUMS,
            fill=SNARE_FILL,
        ),
    ),
)

POLE = Song(
    tempo=126,
    scale="B C# D E F# G A A#",
    bass=saw_bass,
    arpeggio=glass,
    sections=arrange(
        "a A B C B+",
        second=flute,
        quiet=bell,
        A=Section(
            chords="Bm F#m G D Bm A G F#",
            lead=brass,
            melody="""
                B4/4 F#5/8 G5/2 F#5/2 | C#5/12 A4/2 C#5/2 |
                D5/4 G5/8 A5/2 B5/2 | A5/12 r/4 |
                B4/4 F#5/8 G5/2 F#5/2 | E5/4 A5/8 B5/2 C#6/2 |
                D6/6 B5/2 G5/4 B5/4 | A#5/12 r/4
            """,
            bass="1--11-1-1--11-1-",
            arpeggio="1.3.4.6.4.3.4.6.",
            beat=MARCH,
            fill=SNARE_FILL,
        ),
        B=Section(
            chords="G D A Bm G D Em F#",
            lead=saw_lead,
            melody="""
                D6/6 B5/2 D6/4 E6/2 D6/2 | D6/4 A5/8 F#5/2 A5/2 |
                C#6/6 A5/2 C#6/4 D6/2 E6/2 | D6/4 B5/8 r/4 |
                G5/3 B5/3 D6/2 E6/2 D6/6 | F#6/6 E6/2 D6/4 A5/4 |
                B5/6 G5/2 E6/6 D6/2 | C#6/12 r/4
            """,
            bass="1-1-1-1-1-1-1-44",
            arpeggio="1346134613461346",
            beat=FOUR_ON_THE_FLOOR,
            fill=TOM_FILL,
        ),
        C=Section(
            chords="Em7 Bm GM7 F#sus",
            lead=flute,
            melody="""
                G5/8 B5/6 A5/2 | F#5/12 D5/4 |
                B4/4 D5/4 F#5/4 B5/4 | C#6/12 r/4
            """,
            bass="1-------1-------",
            arpeggio="6.5.4.3.2.1.2.3.",
            beat=HALF_TIME,
            fill=TOM_FILL,
        ),
    ),
)

BOSS = Song(
    tempo=150,
    scale="E F F# G A B C D D#",
    bass=saw_bass,
    sections=arrange(
        "A B C A+ B+",
        second=saw_lead,
        quiet=bell,
        A=Section(
            chords="Em Em F Em Em C F B",
            lead=brass,
            melody="""
                E5/3 E5/3 B5/6 A5/2 G5/2 | E5/3 E5/3 G5/2 F5/2 E5/6 |
                F5/3 F5/3 C6/6 B5/2 A5/2 | B5/10 r/6 |
                E5/3 E5/3 B5/6 A5/2 G5/2 | G5/3 G5/3 C6/6 D6/2 E6/2 |
                C6/3 A5/3 F5/6 A5/4 | F#5/6 D#5/6 B4/4
            """,
            bass="1-11.11-1-11.14-",
            arpeggio="1..1..4.1..1..3.",
            beat=WAR_DRUMS,
            fill=TOM_FILL,
        ),
        B=Section(
            chords="Am Em C B Am C F B",
            lead=saw_lead,
            melody="""
                A5/2 B5/2 C6/8 B5/2 A5/2 | B5/4 G5/4 E5/8 |
                G5/2 A5/2 C6/4 E6/6 C6/2 | D#6/4 B5/4 F#5/8 |
                A5/2 B5/2 C6/8 D6/2 E6/2 | E6/4 C6/4 G5/8 |
                A5/4 C6/4 F6/6 E6/2 | D#6/12 r/4
            """,
            bass="1-111-111-111-11",
            arpeggio="4313431343134313",
            beat=GALLOP,
            fill=SNARE_FILL,
        ),
        C=Section(
            chords="Em F Em F Am B C B",
            lead=hollow_lead,
            melody="""
                B4/2 E5/2 r/2 G5/2 r/2 E5/2 B5/4 | C5/2 F5/2 r/2 A5/2 r/2 F5/2 C6/4 |
                B5/2 G5/2 r/2 E5/2 r/2 G5/2 B4/4 | C5/6 A4/6 r/4 |
                C5/2 E5/2 r/2 A5/2 r/2 E5/2 C6/4 | D#5/2 F#5/2 r/2 B5/2 r/2 F#5/2 D#6/4 |
                E6/3 C6/3 G5/2 E6/3 C6/3 G5/2 | F#5/4 A5/4 B5/4 r/4
            """,
            bass="1-----1-1-----1-",
            arpeggio="1.1.4.1.1.4.1.3.",
            beat=HALF_TIME,
            fill=SNARE_FILL,
        ),
    ),
)

LAST = Song(
    tempo=160,
    scale="D Eb E F G A Bb C C#",
    bass=saw_bass,
    sections=arrange(
        "A B C a B+ A+",
        second=brass,
        quiet=glass,
        A=Section(
            chords="Dm Am Bb F Dm C Bb A",
            lead=brass,
            melody="""
                D5/4 A5/8 Bb5/2 A5/2 | E5/8 C5/2 E5/2 A5/4 |
                F5/4 Bb5/8 C6/2 D6/2 | C6/8 A5/4 r/4 |
                D5/4 A5/8 Bb5/2 A5/2 | G5/4 C6/8 D6/2 E6/2 |
                F6/6 D6/2 Bb5/4 D6/4 | C#6/12 r/4
            """,
            bass="1-111-111-111-41",
            arpeggio="1346431313464313",
            beat=GALLOP,
            fill=TOM_FILL,
        ),
        B=Section(
            chords="Gm C F Bb Eb Gm Asus A",
            lead=saw_lead,
            melody="""
                D6/3 Bb5/3 G5/2 Bb5/2 D6/6 | E6/3 C6/3 G5/2 C6/2 E6/6 |
                F6/6 E6/2 C6/4 A5/4 | D6/12 Bb5/2 D6/2 |
                Eb6/3 Bb5/3 G5/2 Bb5/2 Eb6/6 | D6/6 C6/2 Bb5/4 G5/4 |
                A5/4 D6/4 E6/8 | E6/4 C#6/4 A5/4 r/4
            """,
            bass="1-4-1-4-1-4-1-44",
            arpeggio="6543654365436543",
            beat=DOUBLE_TIME,
            fill=SNARE_FILL,
        ),
        C=Section(
            chords="Dm Eb Dm Eb Gm A Bb A",
            lead=hollow_lead,
            melody="""
                A5/1 G5/1 F5/2 D5/2 F5/2 A5/2 D6/6 | Bb5/1 A5/1 G5/2 Eb5/2 G5/2 Bb5/2 Eb6/6 |
                D6/2 A5/2 F5/2 A5/2 D5/8 | Eb5/6 G5/6 Bb4/4 |
                D5/3 G5/3 Bb5/2 D5/3 G5/3 Bb5/2 | E5/3 A5/3 C#6/2 E5/3 A5/3 C#6/2 |
                F5/3 Bb5/3 D6/2 F5/3 Bb5/3 D6/2 | E6/8 C#6/4 r/4
            """,
            bass="1--1--1-1--1--1-",
            arpeggio="4..4..3.4..4..3.",
            beat=WAR_DRUMS,
            fill=TOM_FILL,
        ),
    ),
)

ENDING = Song(
    tempo=88,
    scale="D E F# G A Bb B C#",
    bass=round_bass,
    arpeggio=glass,
    sections=arrange(
        "a B A+",
        second=brass,
        quiet=bell,
        A=Section(
            chords="D F#m G D Em7 Bm GM7 A",
            lead=flute,
            melody="""
                D5/4 A5/8 B5/2 A5/2 | C#6/6 A5/2 F#5/8 |
                G5/4 B5/6 C#6/2 D6/4 | A5/12 F#5/2 A5/2 |
                B5/6 A5/2 G5/4 E5/4 | F#5/4 B5/4 D6/6 C#6/2 |
                B5/6 A5/2 F#5/4 D5/4 | E5/12 r/4
            """,
            bass="1-----1-3---4-3-",
            arpeggio="1.3.4.5.6.5.4.3.",
            beat=BACKBEAT,
            fill=TOM_FILL,
        ),
        B=Section(
            chords="G A F#m Bm G Gm D Asus",
            lead=brass,
            melody="""
                B5/4 D6/4 B5/3 A5/1 G5/4 | A5/4 C#6/4 E6/8 |
                C#6/4 A5/4 F#5/3 G5/1 A5/4 | B5/6 C#6/2 D6/8 |
                D6/6 B5/2 G5/8 | D6/6 Bb5/2 G5/8 |
                A5/4 F#5/3 A5/1 D6/8 | E6/4 D6/4 A5/4 r/4
            """,
            bass="1---1-3-1---1-4-",
            arpeggio="1.345.3.1.345.3.",
            beat=HALF_TIME,
            fill=TOM_FILL,
        ),
    ),
)
