"""The music of the Classic games and the menu."""

from arcade_gl.audio.instruments import (
    bell,
    chip_lead,
    hollow_lead,
    open_hat,
    round_bass,
    saw_bass,
    saw_lead,
    tom,
)
from arcade_gl.audio.score import Section, Song
from arcade_gl.audio.songs.beats import (
    BACKBEAT,
    BREAKBEAT,
    BRUSHES,
    FOUR_ON_THE_FLOOR,
    HALF_TIME,
    SNARE_FILL,
    TOM_FILL,
    WAR_DRUMS,
)

CRUISE = Song(
    tempo=118,
    scale="A B C D E F G G#",
    bass=saw_bass,
    sections=(
        Section(
            chords="Am F C G Am F Dm Em",
            lead=saw_lead,
            melody="""
                E5/6 A4/2 C5/2 E5/2 A5/4 | G5/3 F5/3 E5/2 C5/8 |
                E5/6 G4/2 C5/2 E5/2 G5/4 | E5/3 D5/3 C5/2 D5/8 |
                E5/6 A4/2 C5/2 E5/2 A5/4 | A5/3 G5/3 A5/2 C6/8 |
                A5/6 F5/2 D5/4 F5/4 | E5/12 r/4
            """,
            bass="1-1-1-1-1-1-1-4-",
            arpeggio="1.3.4.3.5.3.4.3.",
            beat=BACKBEAT,
            fill=TOM_FILL,
        ),
        Section(
            chords="F G Em Am Dm G C E",
            lead=saw_lead,
            melody="""
                A5/3 A5/3 G5/2 A5/4 C6/4 | B5/3 A5/3 G5/2 D5/8 |
                G5/3 G5/3 E5/2 G5/4 B5/4 | C6/3 B5/3 A5/2 E5/8 |
                F5/3 E5/3 F5/2 A5/4 D6/4 | D6/3 C6/3 B5/2 G5/4 B5/4 |
                C6/6 B5/2 G5/4 E5/4 | G#5/8 B5/4 r/4
            """,
            bass="1-4-1-4-1-4-1-44",
            arpeggio="1343134513431345",
            beat=FOUR_ON_THE_FLOOR,
            fill=SNARE_FILL,
        ),
        Section(
            chords="Am FM7 Dm7 E",
            lead=bell,
            melody="""
                A5/6 E5/6 C6/4 | A5/6 E5/6 C5/4 |
                D5/6 F5/6 A5/4 | G#5/6 E5/6 B4/4
            """,
            bass="1-----1-----3---",
            arpeggio="1234543212345432",
            beat=HALF_TIME,
            fill=TOM_FILL,
        ),
    ),
)

FORTRESS = Song(
    tempo=146,
    scale="D Eb E F G A Bb C C#",
    bass=saw_bass,
    sections=(
        Section(
            chords="Dm Dm Eb Dm Dm Bb Gm A",
            lead=hollow_lead,
            melody="""
                D5/2 r/1 D5/2 r/1 A5/2 Bb5/3 A5/3 F5/2 | D5/2 r/1 D5/2 r/1 F5/2 E5/3 C#5/3 A4/2 |
                Eb5/2 r/1 Eb5/2 r/1 G5/2 Bb5/3 G5/3 Eb5/2 | D5/10 r/2 A4/2 C#5/2 |
                D5/2 r/1 D5/2 r/1 A5/2 Bb5/3 A5/3 F5/2 | F5/2 r/1 F5/2 r/1 Bb5/2 D6/3 Bb5/3 F5/2 |
                G5/3 A5/3 Bb5/2 A5/3 G5/3 D5/2 | E5/6 C#5/6 A4/4
            """,
            bass="1114114111141141",
            arpeggio="4..3..4.4..3..4.",
            beat=WAR_DRUMS,
            fill=TOM_FILL,
        ),
        Section(
            chords="Gm Dm Eb A Gm Bb Eb A",
            lead=saw_lead,
            melody="""
                G5/8 Bb5/6 A5/2 | A5/6 F5/2 D5/8 |
                G5/8 Bb5/6 G5/2 | A5/6 E5/2 C#5/8 |
                Bb5/8 D6/6 C6/2 | D6/6 Bb5/2 F5/8 |
                Eb6/6 D6/2 Bb5/4 G5/4 | C#6/12 r/4
            """,
            bass="1-111-111-111-41",
            arpeggio="4313431343134313",
            beat=FOUR_ON_THE_FLOOR,
            fill=SNARE_FILL,
        ),
        Section(
            chords="Dm Eb Dm A",
            lead=chip_lead,
            melody="""
                D5/2 A4/2 D5/2 A4/2 D5/2 A4/2 F5/2 D5/2 |
                Eb5/2 Bb4/2 Eb5/2 Bb4/2 Eb5/2 Bb4/2 G5/2 Eb5/2 |
                F5/2 D5/2 F5/2 D5/2 F5/2 D5/2 A5/2 F5/2 | A5/2 Bb5/2 A5/2 G5/2 F5/2 E5/2 D5/2 C#5/2
            """,
            bass="1--1--1-1--1--1-",
            arpeggio="1.1.1.1.1.1.1.1.",
            beat=WAR_DRUMS,
            fill=SNARE_FILL,
        ),
    ),
)

LASER = Song(
    tempo=152,
    scale="E F# G A B C D D#",
    bass=saw_bass,
    sections=(
        Section(
            chords="Em Em C D Em Em Am B",
            lead=chip_lead,
            melody="""
                E5/2 E5/1 B4/2 E5/1 G5/2 F#5/2 E5/2 D5/2 E5/2 | B5/3 A5/3 G5/2 E5/6 r/2 |
                E5/2 E5/1 C5/2 E5/1 G5/2 A5/2 G5/2 E5/2 G5/2 | F#5/3 G5/3 A5/2 D5/6 r/2 |
                E5/2 E5/1 B4/2 E5/1 G5/2 F#5/2 E5/2 D5/2 E5/2 | B5/3 D6/3 B5/2 G5/6 r/2 |
                A5/3 C6/3 A5/2 G5/2 E5/2 G5/2 A5/2 | B5/6 F#5/6 D#5/4
            """,
            bass="1-411-411-411-41",
            arpeggio="..3...3...3...3.",
            beat=FOUR_ON_THE_FLOOR,
            fill=SNARE_FILL,
        ),
        Section(
            chords="C D Bm Em C D G B",
            lead=saw_lead,
            melody="""
                G5/6 E5/2 G5/4 C6/4 | A5/6 F#5/2 A5/4 D6/4 |
                D6/6 B5/6 F#5/4 | G5/3 A5/3 B5/10 |
                C6/6 B5/2 C6/4 E6/4 | D6/6 A5/6 F#5/4 |
                G5/3 B5/3 D6/6 B5/4 | B5/4 A5/4 F#5/4 D#5/4
            """,
            bass="1-4-1-4-1-4-1-4-",
            arpeggio="1345134513451345",
            beat=FOUR_ON_THE_FLOOR,
            fill=TOM_FILL,
        ),
        Section(
            chords="Am Em C G Am C Bsus B",
            lead=hollow_lead,
            melody="""
                A4/2 C5/2 E5/2 A5/4 E5/2 G5/2 E5/2 | G5/3 F#5/3 E5/2 B4/6 r/2 |
                C5/2 E5/2 G5/2 C6/4 G5/2 A5/2 G5/2 | B5/3 A5/3 G5/2 D5/6 r/2 |
                A4/2 C5/2 E5/2 A5/4 E5/2 G5/2 A5/2 | C6/3 B5/3 G5/2 E5/6 r/2 |
                F#5/3 E5/3 F#5/2 B5/8 | B4/2 D#5/2 F#5/2 B5/2 A5/2 G5/2 F#5/2 D#5/2
            """,
            bass="1--1--4-1-1--13-",
            arpeggio="4.31.34.4.31.34.",
            beat=BREAKBEAT,
            fill=SNARE_FILL,
        ),
    ),
)

DRAG = Song(
    tempo=124,
    scale="F G A Bb C D E",
    bass=round_bass,
    sections=(
        Section(
            chords="F Dm Bb C F Am Bb C",
            lead=hollow_lead,
            melody="""
                C5/2 F5/1 r/1 A5/2 F5/1 G5/2 r/1 A5/2 C6/2 r/2 | A5/3 F5/3 D5/4 r/2 F5/2 E5/2 |
                D5/2 F5/1 r/1 Bb5/2 F5/1 G5/2 r/1 A5/2 Bb5/2 r/2 | G5/3 E5/3 C5/6 r/4 |
                C5/2 F5/1 r/1 A5/2 F5/1 G5/2 r/1 A5/2 C6/2 r/2 | C6/3 A5/3 E5/4 r/2 G5/2 A5/2 |
                Bb5/3 A5/3 F5/2 D5/4 F5/4 | G5/3 A5/3 G5/6 r/4
            """,
            bass="1-.14-.1.13-4-3-",
            arpeggio="..4..3....4..3.2",
            beat=BREAKBEAT,
            fill=TOM_FILL,
        ),
        Section(
            chords="BbM7 C Am7 Dm Gm7 Am7 Bb C",
            lead=chip_lead,
            melody="""
                D6/4 C6/2 A5/4 F5/2 A5/4 | G5/6 E5/2 G5/2 A5/2 C6/4 |
                C6/4 A5/2 G5/4 E5/2 G5/4 | F5/6 E5/2 D5/6 r/2 |
                D5/2 G5/2 Bb5/2 D6/6 Bb5/4 | E5/2 A5/2 C6/2 E6/6 C6/4 |
                D6/3 C6/3 Bb5/2 F5/4 Bb5/4 | C6/6 G5/2 E5/2 D5/2 C5/2 r/2
            """,
            bass="1-4-1-4-1-4-3-4-",
            arpeggio="1.231.231.234.32",
            beat=FOUR_ON_THE_FLOOR,
            fill=SNARE_FILL,
        ),
    ),
)

SIDE = Song(
    tempo=134,
    scale="G A Bb C D Eb E F F#",
    bass=saw_bass,
    sections=(
        Section(
            chords="Gm Gm F C Gm Bb C D",
            lead=chip_lead,
            melody="""
                G4/2 D5/2 G5/6 F5/1 G5/1 Bb5/2 A5/2 | G5/4 D5/8 Bb4/2 D5/2 |
                C5/2 F5/2 A5/6 G5/1 A5/1 C6/2 A5/2 | G5/4 E5/8 r/4 |
                G4/2 D5/2 G5/6 F5/1 G5/1 Bb5/2 C6/2 | D6/4 Bb5/6 F5/2 Bb5/4 |
                C6/3 Bb5/3 G5/2 E5/4 G5/4 | A5/6 F#5/2 D5/4 r/4
            """,
            bass="1-111-111-111-33",
            arpeggio="4.3.2.3.4.3.2.3.",
            beat=BACKBEAT,
            fill=SNARE_FILL,
        ),
        Section(
            chords="Eb F Dm Gm Eb F Bb D",
            lead=saw_lead,
            melody="""
                Bb5/6 G5/2 Eb5/2 G5/2 Bb5/4 | C6/6 A5/2 F5/8 |
                A5/6 F5/2 D5/2 F5/2 A5/4 | Bb5/3 A5/3 G5/10 |
                G5/2 Bb5/2 Eb6/6 D6/2 Bb5/4 | A5/2 C6/2 F5/6 A5/2 C6/4 |
                D6/6 C6/2 Bb5/4 F5/4 | F#5/4 A5/4 D6/6 r/2
            """,
            bass="1-114-111-114-11",
            arpeggio="1234123412341234",
            beat=FOUR_ON_THE_FLOOR,
            fill=TOM_FILL,
        ),
        Section(
            chords="Cm Eb Dsus D",
            lead=hollow_lead,
            melody="""
                Eb5/3 D5/3 C5/2 G5/8 | G5/3 F5/3 Eb5/2 Bb5/8 |
                A5/3 G5/3 D5/2 G5/8 | F#5/3 D5/3 C5/2 A4/4 F#4/4
            """,
            bass="1--1--1-1--1--3-",
            arpeggio="1.34.31.1.34.35.",
            beat=HALF_TIME,
            fill=SNARE_FILL,
        ),
    ),
)

MENU = Song(
    tempo=92,
    scale="C D E F G A B",
    bass=round_bass,
    level=0.8,
    sections=(
        Section(
            chords="CM7 Am7 FM7 G CM7 Em7 FM7 Gsus",
            lead=bell,
            melody="""
                E5/6 G5/2 B5/8 | A5/4 G5/2 E5/10 |
                C5/6 E5/2 A5/6 G5/2 | D5/12 r/4 |
                E5/6 G5/2 B5/6 C6/2 | D6/4 B5/2 G5/10 |
                A5/6 G5/2 E5/4 C5/4 | D5/12 r/4
            """,
            bass="1---------1-3---",
            arpeggio="1.3.4.5.4.3.4.3.",
            beat=BRUSHES,
            fill=BRUSHES,
        ),
        Section(
            chords="Am7 FM7 CM7 Em7 Dm7 FM7 Gsus G",
            lead=bell,
            melody="""
                C6/3 B5/3 A5/2 E5/8 | A5/3 G5/3 F5/2 C5/6 E5/2 |
                G5/3 E5/3 G5/2 B5/4 C6/4 | B5/12 r/4 |
                F5/3 A5/3 C6/2 D6/8 | E6/3 C6/3 A5/2 F5/6 A5/2 |
                G5/6 D5/2 C5/8 | B4/6 D5/6 r/4
            """,
            bass="1-----1---1-3---",
            arpeggio="1.345.3.1.345.3.",
            beat={**BRUSHES, open_hat: "......o........."},
            fill={**BRUSHES, tom: "............o.o."},
        ),
    ),
)
