"""Drum patterns that songs share."""

from arcade_gl.audio.instruments import clap, hat, kick, open_hat, snare, tom
from arcade_gl.audio.score import Beat

BACKBEAT: Beat = {
    kick: "x.......x.o.....",
    snare: "....x.......x...",
    hat: "x.o.x.o.x.o.x.oo",
}
FOUR_ON_THE_FLOOR: Beat = {
    kick: "x...x...x...x...",
    snare: "....x.......x...",
    hat: "oo.ooo.ooo.ooo.o",
    open_hat: "..x...x...x...x.",
}
HALF_TIME: Beat = {
    kick: "x.....o.........",
    snare: "........x.......",
    hat: "o.o.x.o.o.o.x.o.",
}
BREAKBEAT: Beat = {
    kick: "x.....x...x.....",
    snare: "....x..o.o..x..o",
    hat: "x.xox.x.x.xox.x.",
}
WAR_DRUMS: Beat = {
    kick: "x..x..x.x..x..x.",
    snare: "....o.......x...",
    tom: "..o..o....o..o.o",
    hat: "xoooxoooxoooxooo",
}
BRUSHES: Beat = {
    kick: "o.........o.....",
    snare: "........o.......",
    hat: "..o...o...o...oo",
}
DISCO: Beat = {
    kick: "x...x...x...x...",
    clap: "....x.......x...",
    hat: "o..oo..oo..oo..o",
    open_hat: "..x...x...x...x.",
}
GALLOP: Beat = {
    kick: "x.oox.o.x.oox.o.",
    snare: "....x.......x...",
    hat: "x.x.x.x.x.x.x.x.",
}
TWO_STEP: Beat = {
    kick: "x.........x.....",
    snare: "....x..o....x..o",
    hat: "x.xox.x.xox.x.xo",
}
FUNK: Beat = {
    kick: "x..o..x...x..o..",
    clap: "....x.......x...",
    snare: ".......o.o.....o",
    hat: "xoxoxoxoxoxoxo.o",
    open_hat: "..............x.",
}
CARNIVAL: Beat = {
    kick: "x...x...x...x...",
    snare: "...x..x....x..x.",
    tom: "..o.......o..o..",
    hat: "xooxxooxxooxxoox",
}
MARCH: Beat = {
    kick: "x...o...x...o...",
    snare: "o.oox.o.o.oox.oo",
    tom: "x.......o.......",
}
DOUBLE_TIME: Beat = {
    kick: "x...xo..x...xo..",
    snare: "..x...x...x...x.",
    hat: "x.o.x.o.x.o.x.o.",
}
SNARE_FILL: Beat = {
    kick: "x...x...x...x...",
    snare: "....x...o.ooxoxx",
    hat: "x.o.x.o.........",
}
TOM_FILL: Beat = {
    kick: "x.....x.x.......",
    snare: "....x.......x.x.",
    tom: "........xoxx.x.x",
    hat: "x.o.x.o.........",
}
