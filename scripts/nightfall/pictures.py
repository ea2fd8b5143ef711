"""Draws the pictures of examples/survivors.py: python scripts/nightfall/pictures.py"""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

FOLDER = Path(__file__).parents[2] / "examples/nightfall"
INK, WINE, RED, RUST = (36, 20, 34), (104, 30, 52), (198, 40, 48), (226, 104, 48)
GOLD, CREAM, TEAL, STONE = (252, 196, 72), (255, 244, 214), (30, 132, 132), (160, 146, 146)
PALETTE = {
    mark: (*color, 255)
    for mark, color in zip(
        "owrugcts", (INK, WINE, RED, RUST, GOLD, CREAM, TEAL, STONE), strict=True
    )
} | {".": (0, 0, 0, 0), "-": (*INK, 50)}

BAT = """
    x.........x ........... ........... ...........
    xx..x.x..xx ....x.x.... ....x.x.... ....x.x....
    xxxxxxxxxxx xxx.xxx.xxx ...xxxxx... .xx.xxx.xx.
    .xxxexexxx. xxxxexexxxx .xxxexexxx. xxxxexexxxx
    ..x.xxx.x.. .x..xxx..x. xxx.xxx.xxx x.x.xxx.x.x
    .....x..... .....x..... xx...x...xx .....x.....
"""
WITCH = """
    .......xx.......... ......xxx..........
    ........xxx........ ........xxx........
    ........xxxx....... ........xxxx.......
    ........xxxx....... ........xxxx.......
    .......gggggg...... .......gggggg......
    ....xxxxxxxxxxxx... ....xxxxxxxxxxxx...
    ......uucccoc...... .....uuucccoc......
    ....uuuuccccc...... .......uccccc......
    .......xxxxx....... .......xxxxx.......
    .....xxxxxxxxc..... ....xxxxxxxxxc.....
    gg..xxxxxxxx.c..... .gg..xxxxxxx.c.....
    .ggguuuxxxxxxuuuuuu gggguuuxxxxxxuuuuuu
    gggg.....xxxx...... .ggg.....xxxx......
    g.........c.c...... .g.......c.c.......
"""
ICONS = """
    ....g.... ......ccc ccccccccc ....cccc. ..cccc... .......uu .rr...tt. .rr...rr.
    ....g.... .......cc .c.....c. ...cccc.. .cc...cc. ......uu. .cc...cc. rcrr.rrrr
    ...ggg... ......c.c .cgggggc. ..cccc... cc......c .....uu.. .rr...tt. rcrrrrrrr
    gggcccggg .....s... ..cgggc.. .ccccccc. cc....... ....uu... .rr...tt. rrrrrrrrr
    .ggcccgg. ....s.... ...cgc... ....ggg.. cc....... ..grr.... .rr...tt. rrrrrrrrr
    ..ggggg.. ...s..... ..c.g.c.. ...ggg... .ccc..... .gggr.... .rr...tt. .rrrrrrr.
    ..ggggg.. rrs...... .c..g..c. ...gg.... ...ccu... ggggg.... .rrr.ttt. ..rrrrr..
    .ggg.ggg. .rr...... .cgggggc. ..gg..... .....uu.. gggg..... ..rrrtt.. ...rrr...
    .g.....g. r.r...... ccccccccc ..g...... ......uu. .gg...... ...rrt... ....r....
"""
COIN = """
    .ggg. ..g.. ..c.. ..g..
    gcggg .cgg. ..c.. .ggu.
    gcggu .cgu. ..g.. .cgu.
    ggggu .ggu. ..g.. .cgu.
    .uuu. ..u.. ..u.. ..u..
"""
BOLT = """
    ..c..
    .ccc.
    ccccc
    .cgc.
    .ggg.
    .ugu.
    ..u..
    ..u..
"""
PUFF = """
    ......... ....c.... .c..c..c. o...o...o
    ...ccc... .cc.c.cc. cc.....cc .........
    ..ccccc.. .cc...cc. ......... .........
    ..ccccc.. c.......c c.......c o.......o
    ..ccccc.. .cc...cc. ......... .........
    ...ccc... .cc.c.cc. cc.....cc .........
    ......... ....c.... .c..c..c. o...o...o
"""
GROUND = """
    ......... ......... ......... ....-.... ......... ...---... ....-.... .........
    ......... ......... ......... .-..-..-. ......... ..-----.. ....-.... .........
    ......... ......... ......... .-..-..-. ......... .---.---. ..-----.. ....-....
    ......... ......... ......... ..-.-.-.. ......... .--...--. ....-.... ..--.--..
    .-...-... ......... ....-.... ..-.-.-.. ......... .---.---. ....-.... .-------.
    .-.-.-... ...--.... .-..-..-. ...---... ..-...... .---.---. ....-.... .-.---.-.
    ..---.... ..----... ..-.-.-.. ....-.... ......-.. .-------. ...---... .-------.
    ......... ......... ...---... ....-.... ...-..... --------- .-------. ..-----..
"""


def frames(drawing, outlined=False, **marks):
    """An (n, h, w, 4) array. `marks` says which of the palette's the other letters stand for."""
    lines = (line.split() for line in drawing.strip().splitlines())
    pixels = [[[PALETTE[marks.get(m, m)] for m in row] for row in line] for line in lines]
    pixels = np.array(pixels, np.uint8).swapaxes(0, 1)
    if outlined:
        pixels = np.pad(pixels, ((0, 0), (1, 1), (1, 1), (0, 0)))
        solid = pixels[..., 3] > 0
        beside = np.any([np.roll(solid, by, axis) for by in (-1, 1) for axis in (1, 2)], axis=0)
        pixels[beside & ~solid] = PALETTE["o"]
    return pixels


def save(name, *sheets):
    Image.fromarray(np.hstack(np.concatenate(sheets))).save(FOLDER / f"{name}.png", optimize=True)


def sunset():
    """The title's backdrop: a dithered sky, the moon, and a churchyard."""
    y, x = np.mgrid[:360, :640]
    dither = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16
    bands = np.array([(70, 24, 48), WINE, (150, 34, 50), RED, (214, 72, 48), RUST, (242, 150, 58)])
    height = 0.4 + y / 62 + 2.2 * np.clip(1 - np.hypot(x - 450, y - 170) / 260, 0, 1)
    steps = np.floor(height) + (3 * (height % 1) - 2 > dither[y % 4, x % 4])
    picture = Image.fromarray(bands[steps.astype(int).clip(0, 6)].astype(np.uint8))
    pen, rng = ImageDraw.Draw(picture), np.random.default_rng(3)
    pen.circle((450, 165), 112, CREAM)
    for dx, dy, radius in (-50, -45, 20), (38, -62, 11), (62, 5, 24), (-20, 30, 9), (-72, 25, 12):
        pen.circle((450 + dx, 165 + dy), radius, (250, 226, 176))

    def hill(color, level):
        pen.polygon([(0, 360), *((x, level(x)) for x in range(641)), (640, 360)], color)

    def near(x):
        return 338 - 52 * np.exp(-(((x - 520) / 150) ** 2))

    hill(WINE, lambda x: 296 + 12 * np.sin(x / 70) + 5 * np.sin(x / 23))
    hill(INK, near)
    pen.polygon([(496, 300), (496, 216), (492, 216), (510, 158), (528, 216), (524, 216)], INK)
    pen.polygon([(496, 300), (496, 220), (524, 216), (524, 238), (574, 238), (590, 260)], INK)
    pen.rectangle((496, 250, 585, 305), INK)
    pen.line([(510, 160), (510, 146), (510, 150), (506, 150), (514, 150)], INK)
    for left, top in (507, 222), (536, 262), (552, 262), (568, 262):
        pen.rounded_rectangle((left, top, left + 6, top + 13), 3, GOLD, corners=(1, 1, 0, 0))
    for left in 330, 362, 388, 420, 448, 470, 612:
        foot = near(left) + 3
        if rng.random() < 0.5:
            pen.rounded_rectangle((left - 4, foot - 15, left + 4, foot), 3, INK)
        else:
            pen.line([(left, foot), (left + 1, foot - 21)], INK, 3)
            pen.line([(left - 5, foot - 16), (left + 6, foot - 15)], INK, 3)
    for left in rng.integers(0, 640, 260):
        pen.line([(left, near(left)), (left + rng.integers(-2, 3), near(left) - 4)], INK)
    return picture.quantize(16, dither=Image.Dither.NONE)


def icon():
    picture = Image.new("RGBA", (16, 16))
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((0, 0, 15, 15), 2, RED)
    pen.ellipse((1, 1, 13, 13), CREAM)
    picture.alpha_composite(Image.fromarray(frames(BAT, x="o", e="r")[0]), (2, 5))
    return picture


if __name__ == "__main__":
    save("bat", frames(BAT, x="o", e="o"), frames(BAT, x="w", e="w"))
    save("hunter", frames(BAT, True, x="r", e="c"), frames(BAT, True, x="c", e="r"))
    save("witch", frames(WITCH, True, x="t"), frames(WITCH, True, x="c", u="w"))
    for name, drawing in {"icons": ICONS, "coin": COIN, "bolt": BOLT}.items():
        save(name, frames(drawing, True))
    save("puff", frames(PUFF))
    save("ground", frames(GROUND))
    sunset().save(FOLDER / "sunset.png", optimize=True)
    icon().save(FOLDER / "icon.png")
