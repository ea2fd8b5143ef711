"""A maker's fonts."""

import copy
import io
import pickle
import zipfile

import numpy as np
import PIL.features
import PIL.Image
import PIL.ImageDraw
import PIL.ImageFont
import pytest

from arcade_gl import Font, measure_text, text_width
from tests.render.fonts import box_font, installed
from tests.render.looking import lit, shades
from tests.support import unavailable

DATA = box_font()
BOXES, PIXELS = Font(DATA), Font(DATA, pixel_size=8)


def test_a_font_opens_from_a_path_a_zip_or_a_file(tmp_path):
    (tmp_path / "a.ttf").write_bytes(DATA)
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.otf", box_font(truetype=False))
    zipped = zipfile.Path(tmp_path / "a.zip", "a.otf")
    for source in tmp_path / "a.ttf", str(tmp_path / "a.ttf"), zipped, io.BytesIO(DATA):
        assert text_width("H H", 5, font=Font.open(source)) == pytest.approx(11)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "isn't a TrueType or OpenType font"),
        (b"\x89PNG" + bytes(99), "isn't a TrueType or OpenType font"),
        (b"wOF2" + bytes(99), "web font"),
        (DATA[:20], "cut short"),
        (DATA[:-30], "cut short"),
        (DATA.replace(b"cmap", b"cmaq"), "damaged"),
        (DATA.replace(b"glyf", b"glyg"), "no outlines"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, data, cause):
    (tmp_path / "bad.ttf").write_bytes(data)
    with pytest.raises(ValueError, match=rf"bad\.ttf: .*{cause}"):
        Font.open(tmp_path / "bad.ttf")


def test_a_damaged_font_is_refused_or_drawn(picture):
    rng, drawn = np.random.default_rng(1), 0
    for _ in range(150):
        data = np.frombuffer(DATA, np.uint8).copy()
        data[rng.integers(0, len(data), 6)] = rng.integers(0, 256, 6)
        try:
            font = Font(data.tobytes(), rng.choice([None, 8]))
        except ValueError:
            continue
        picture(lambda c, font=font: c.text("HI fié", 5, 20, font=font, wrap=30), (40, 40))
        drawn += 1
    assert drawn > 20


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        (lambda: Font("a.ttf"), r"Font\.open\('a\.ttf'\)"),
        (lambda: Font(DATA, 0), "8 or 16"),
        (lambda: Font(DATA, True), "8 or 16"),
        (lambda: text_width("a", 9, font="a.ttf"), r"Font\.open"),
        (lambda: measure_text("a", 9, wrap=True), "wrap=300"),
    ],
)
def test_a_slip_gets_advice(slip, advice):
    with pytest.raises((TypeError, ValueError), match=advice):
        slip()


def test_a_font_is_shared_by_copies_and_whole_in_a_pickle():
    assert copy.deepcopy([PIXELS])[0] is PIXELS
    assert pickle.loads(pickle.dumps(PIXELS)).face.pixel == PIXELS.face.pixel == 2


def test_kerning_and_ligatures_apply():
    widths = [text_width(text, 5, font=BOXES) for text in ("IH", "HI", "if", "fi")]
    assert widths == pytest.approx([6, 4, 5, 7])


@pytest.mark.parametrize("accented", ["é", "e\u0301"])
def test_a_line_with_an_accented_letter_stays_in_its_font(accented):
    assert text_width(f"H{accented}H", 5, font=BOXES) == pytest.approx(12)


def test_only_the_letter_that_a_font_lacks_comes_from_another(picture):
    mixed, plain = (
        picture(lambda c, text=text: c.text(text, 5, 50, 20, font=BOXES)) for text in ("HHß", "HH")
    )
    assert lit(abs(mixed - plain))[0] > lit(plain)[2]


def test_the_canvas_font_lasts_one_frame(picture):
    def with_canvas_font(canvas):
        canvas.font = BOXES
        canvas.text("HI", 5, 50, 20)

    ours = picture(lambda c: c.text("HI", 5, 50, 20))
    named = picture(lambda c: c.text("HI", 5, 50, 20, font=BOXES))
    assert (picture(with_canvas_font) == named).all() and (named != ours).any()
    assert (picture(lambda c: c.text("HI", 5, 50, 20)) == ours).all()


@pytest.mark.parametrize("truetype", [True, False])
def test_strokes_that_overlap_leave_no_seam(picture, truetype):
    font = Font(box_font(truetype))
    pixels = picture(lambda c: c.text("H", 10, 50, 50, font=font))[..., 0]
    assert min(pixels[26:74, 11:19].min(), pixels[46:54, 11:39].min()) == 255


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("DejaVuSerif.ttf", "AVA office Qé&"),
        ("DejaVuSans.ttf", "مرحبا لا 123 بالعالم"),
        ("DejaVuSans.ttf", "שלום (1.5) big עולם!"),
        ("Lohit-Devanagari.ttf", "क्षत्रिय किताब र्कि"),
        ("Loma.ttf", "น้ำที่ปู่ ญู"),
        ("VL-PGothic-Regular.ttf", "鬱陶しいスコア"),
    ],
)
@pytest.mark.parametrize("size", [12, 90])
def test_a_line_looks_as_pillow_sets_it(picture, name, text, size):
    file = installed(name)
    if not PIL.features.check("raqm"):
        unavailable("Pillow has no Raqm")
    # Set large and then reduced, since FreeType moves small letters on to whole pixels.
    large = 720 // size
    capital = -PIL.ImageFont.truetype(file, 2048).getbbox("H", anchor="ls")[1] / 2048
    theirs = PIL.Image.new("L", (16 * 720, 3 * 720))
    face = PIL.ImageFont.truetype(file, 720 / capital)
    PIL.ImageDraw.Draw(theirs).text((720, 2 * 720), text, 255, face, "ls")
    expected = np.asarray(theirs.reduce(large))
    font = Font.open(file)
    ours = picture(lambda c: c.text(text, size, 1.5 * size, size, font=font), expected.shape[::-1])
    assert np.corrcoef(ours[..., 0].ravel(), expected.ravel())[0, 1] > 0.97


@pytest.mark.parametrize("scale", [1, 2, 7])
@pytest.mark.parametrize("place", [(10, 50), (10.3, 49.6)])
def test_a_pixel_font_shows_just_its_pixels(picture, scale, place):
    rows = ["# # # #", "# # # #", "### ###", "# # # #", "# # # #"]
    expected = np.kron([[one == "#" for one in row] for row in rows], np.ones((scale, scale)))
    pixels = picture(lambda c: c.text("HH", *place, 5 * scale, font=PIXELS))
    left, top, *_ = lit(pixels)
    assert len(shades(pixels)) == 2 and (left, top) == pytest.approx((10, 50 - 2.5 * scale), abs=1)
    shown = pixels[top : top + 5 * scale, left : left + 7 * scale, 0] == 255
    assert (shown == expected).all()


def test_a_pixel_font_stays_crisp_on_later_lines_and_after_another_font(picture):
    def draw(canvas):
        canvas.text("\nß H", 90, 20, 15, align="center", font=PIXELS)

    pixels = picture(draw)
    assert len(shades(pixels[:, lit(pixels)[2] - 10 :])) == 2


@pytest.mark.parametrize("font", [None, BOXES, PIXELS], ids=["ours", "smooth", "pixels"])
def test_glow_slant_and_max_width_work_in_any_font(picture, font):
    def drawn(**style):
        return picture(lambda c: c.text("HHHH", 30, 50, 30, (1, 0, 0), font=font, **style))

    plain, (left, top, right, _) = drawn(), lit(drawn())
    assert drawn(glow=1)[top - 2, left + 2, 0] > plain[top - 2, left + 2, 0] + 30
    leaning = drawn(slant=0.4)
    assert lit(leaning[:40])[0] >= left + 3 and lit(leaning[60:])[0] <= left - 3
    assert 38 <= lit(drawn(max_width=50))[2] - 30 <= 52 < right - 30


def test_a_line_of_several_fonts_is_one_draw_call(renderer, picture, monkeypatch):
    calls = []
    monkeypatch.setattr(renderer.painter, "glyphs", lambda quads, *_: calls.append(quads))
    picture(lambda c: c.text("Hi é אב 名", 5, 50))
    assert [len(quads.rows) for quads in calls] == [6]
