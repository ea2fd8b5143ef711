"""Animated pictures, and atlases as Aseprite and TexturePacker write them."""

import io
import json
import pickle
import zipfile

import numpy as np
import PIL.Image
import pytest

from arcade_gl import Image


def blots():
    """Twelve frames of 10 × 8, each with a lopsided patch of colour in a clear surround."""
    frames, rng = np.zeros((12, 8, 10, 4), np.uint8), np.random.default_rng(0)
    for k, frame in enumerate(frames):
        patch = frame[k % 3 : k % 3 + 3, k % 4 : k % 4 + 5]
        patch[:] = rng.integers(1, 5, patch.shape) * 50
        patch[..., 3] = 255
    return frames


FRAMES = blots()


def animated(kind, frames=FRAMES[:4], **options):
    first, *others = map(PIL.Image.fromarray, frames)
    first.save(file := io.BytesIO(), kind, save_all=True, append_images=others, **options)
    return file


@pytest.mark.parametrize(
    ("kind", "options"), [("GIF", {"disposal": 2}), ("PNG", {}), ("WEBP", {"lossless": True})]
)
def test_an_animation_gives_all_its_frames_and_their_times(kind, options):
    image = Image.open(animated(kind, duration=[50, 200, 0, 100], **options))
    assert np.array_equal(image.frames, FRAMES[:4])
    assert image.seconds == (0.05, 0.2, 0.1, 0.1)
    lap = [0] * 3 + [1] * 12 + [2] * 6 + [3] * 6
    assert image.frame_at(np.arange(2700)).tolist() == lap * 100
    assert pickle.loads(pickle.dumps(image)).frame_at(3) == 1
    assert image.frame_at([-1, 26, 27, 999], loop=False).tolist() == [0, 3, 3, 3]
    assert image.frame_at(np.uint8(250), tick_rate=1000) == 2


def test_an_apngs_still_and_a_tiffs_other_pages_are_not_frames():
    assert np.array_equal(Image.open(animated("PNG", default_image=True)).frames, FRAMES[1:4])
    assert np.array_equal(Image.open(animated("TIFF")).frames, FRAMES[:1])


def test_a_sheets_frames_last_a_tenth_of_a_second():
    assert Image(FRAMES).frame_at([5, 6, 71, 72]).tolist() == [0, 1, 11, 0]


def test_an_animation_that_is_too_large_is_refused_before_it_is_decoded():
    data = bytearray(animated("GIF").getvalue())
    data[6:10] = (5000).to_bytes(2, "little") * 2
    with pytest.raises(ValueError, match="4 frames of 5000 × 5000 don't fit"):
        Image.open(io.BytesIO(data))


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_that_is_cut_short_anywhere_opens_in_part_or_is_refused(kind):
    data, refused = animated(kind).getvalue(), 0
    for length in range(0, len(data), 3):
        try:
            Image.open(io.BytesIO(data[:length]))
        except ValueError as error:
            refused += "can't draw the open file" in str(error)
    assert refused > len(data) / 6


def pack(folder, name="moth {}.aseprite", turns=False):
    """Writes moth.png, and returns its atlas in the form of a hash."""
    sheet, entries = PIL.Image.new("RGBA", (80, 9), "white"), {}
    for k, frame in enumerate(map(PIL.Image.fromarray, FRAMES)):
        left, top, _, _ = box = frame.getbbox()
        turned = turns and k % 2 == 1
        sheet.paste(frame.crop(box).rotate(-90 * turned, expand=True), (1 + 6 * k, 2))
        entries[name.format(k)] = {
            "frame": {"x": 1 + 6 * k, "y": 2, "w": 5, "h": 3},
            "rotated": turned,
            "trimmed": True,
            "spriteSourceSize": {"x": left, "y": top, "w": 5, "h": 3},
            "sourceSize": {"w": 10, "h": 8},
        }
    sheet.save(folder / "moth.png")
    return {"frames": entries, "meta": {"image": "moth.png", "size": {"w": 80, "h": 9}}}


def opened(folder, atlas, encoding="utf-8", **options):
    (folder / "moth.json").write_text(json.dumps(atlas), encoding)
    return Image.open(folder / "moth.json", **options)


def as_array(atlas):
    return atlas | {"frames": [{"filename": name} | one for name, one in atlas["frames"].items()]}


def as_phaser(atlas):
    frames = as_array(atlas)["frames"]
    return {"textures": [atlas["meta"] | {"frames": part} for part in (frames[:5], frames[5:])]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", [dict, as_array, as_phaser])
def test_trimmed_and_turned_frames_are_made_whole(tmp_path, form, encoding):
    image = opened(tmp_path, form(pack(tmp_path, "fly/{}.png", turns=True)), encoding)
    assert np.array_equal(image.frames, FRAMES)
    assert (image.names[11], image.tags) == ("fly/11.png", {"fly": tuple(range(12))})
    assert image.frame_at(500, "fly/7") == image.frame_at(0, "fly/7.png") == 7


@pytest.mark.parametrize(
    ("tag", "shown"),
    [
        ({"direction": "forward"}, "2 3 3 4 2 3 3 4 2 3"),
        ({"direction": "reverse"}, "4 3 3 2 4 3 3 2 4 3"),
        ({"direction": "pingpong"}, "2 3 3 4 3 3 2 3 3 4"),
        ({"direction": "pingpong_reverse"}, "4 3 3 2 3 3 4 3 3 2"),
        ({"direction": "forward", "repeat": "2"}, "2 3 3 4 2 3 3 4 4 4"),
        ({"direction": "pingpong", "repeat": "2"}, "2 3 3 4 3 3 2 2 2 2"),
        ({"direction": "pingpong", "to": 2}, "2 2 2 2 2 2 2 2 2 2"),
    ],
)
def test_a_tag_plays_in_its_direction_at_its_frames_times(tmp_path, tag, shown):
    atlas = pack(tmp_path)
    atlas["frames"]["moth 3.aseprite"]["duration"] = 200
    atlas["meta"]["frameTags"] = [{"name": "fly", "from": 2, "to": 4} | tag]
    ages, shown = np.arange(0, 60, 6), list(map(int, shown.split()))
    sorted_keys = json.loads(json.dumps(atlas, sort_keys=True))
    assert opened(tmp_path, sorted_keys).frame_at(ages, "fly").tolist() == shown
    alone = opened(tmp_path, atlas, only="fly")
    assert np.array_equal(alone.frames[alone.frame_at(ages)], FRAMES[shown])


def test_frames_of_one_name_are_all_kept(tmp_path):
    (tmp_path / "moth.json").write_text(json.dumps(pack(tmp_path, "fly{:x}")))
    text = (tmp_path / "moth.json").read_text().replace("flya", "fly0").replace("flyb", "fly0")
    image = Image.open(io.BytesIO(text.encode()), picture=tmp_path / "moth.png")
    assert np.array_equal(image.frames, FRAMES)


def test_frames_that_are_numbered_anew_in_each_tag_keep_their_order(tmp_path):
    atlas = pack(tmp_path)
    atlas["meta"]["frameTags"] = [{"name": "rest", "from": 6, "to": 11}]
    text = json.dumps(atlas)
    for number in range(6, 12):
        text = text.replace(f"moth {number}.", f"moth {number - 6}.")
    image = Image.open(io.BytesIO(text.encode()), picture=tmp_path / "moth.png")
    assert np.array_equal(image.frames, FRAMES)


def test_inner_padding_is_left_out_and_a_small_frame_is_centred(tmp_path):
    atlas = pack(tmp_path)
    first, second, *_ = atlas["frames"].values()
    first["frame"] = {"x": 0, "y": 1, "w": 7, "h": 5}
    second["sourceSize"] = {"w": 6, "h": 4}
    atlas["animations"] = {"blink": ["moth 1.aseprite", "moth 0.aseprite"]}
    image = opened(tmp_path, atlas)
    assert np.array_equal(image.frames[:2], [FRAMES[0], np.roll(FRAMES[1], (2, 2), (0, 1))])
    assert image.tags == {"blink": (1, 0)}


@pytest.mark.parametrize("named", ["moth.png", "C:\\Users\\artist\\moth.png", "../art/moth.png"])
def test_an_atlas_in_a_zip_finds_its_picture(tmp_path, named):
    atlas = pack(tmp_path)
    atlas["meta"]["image"] = named
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        archive.write(tmp_path / "moth.png", "art/moth.png")
        archive.writestr("art/moth.json", json.dumps(atlas))
    image = Image.open(zipfile.Path(tmp_path / "game.zip", "art/moth.json"))
    assert np.array_equal(image.frames, FRAMES)


@pytest.mark.parametrize(
    ("frame", "meta", "message"),
    [
        ({"frame": {"x": 78, "y": 0, "w": 5, "h": 3}}, {}, "'moth 0.aseprite' reaches outside"),
        ({"frame": {"x": -1, "y": 0, "w": 5, "h": 3}}, {}, "whole pixels from 0 up"),
        ({"frame": None}, {}, 'needs an object as "frame"'),
        ({"sourceSize": {"w": 2, "h": 2}}, {}, 'outside its "sourceSize"'),
        ({"sourceSize": {"w": 8000, "h": 8000}}, {}, "by itself, with only="),
        ({"rotated": "false"}, {}, "true or false"),
        ({"duration": 0}, {}, "above 0"),
        ({"duration": float("nan")}, {}, "a number"),
        ({"triangles": []}, {}, "polygons"),
        ({}, {"image": "bat.png"}, "bat.png, isn't beside it"),
        ({}, {"size": {"w": 160, "h": 18}}, "for a picture of 160 × 18"),
        ({}, {"frameTags": [{"name": "a", "from": 3, "to": 12}]}, "but the frames to 11"),
        ({}, {"frameTags": [{"name": "a", "from": 0, "to": 1, "direction": "up"}]}, "goes 'up'"),
        ({}, {"frameTags": [{"name": "a", "from": 0, "to": 1}] * 2}, "two tags are called 'a'"),
    ],
)
def test_a_bad_atlas_is_refused_with_the_cause(tmp_path, frame, meta, message):
    atlas = pack(tmp_path)
    atlas["frames"]["moth 0.aseprite"] |= frame
    atlas["meta"] |= meta
    with pytest.raises(ValueError, match=rf"moth\.json: .*{message}"):
        opened(tmp_path, atlas)


def test_a_slip_in_asking_for_a_frame_is_explained(tmp_path):
    image = opened(tmp_path, pack(tmp_path))
    with pytest.raises(ValueError, match="Did you mean moth"):
        image.frame_at(0, "mth")
    with pytest.raises(TypeError, match="the tag comes after the age"):
        image.frame_at("moth", 0)
    with pytest.raises(ValueError, match="number of ticks"):
        image.frame_at([0, np.nan])
