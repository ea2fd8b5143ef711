import dataclasses
import pickle
import random
import struct
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade_gl import catalog
from arcade_gl.controls import MAX_DRAG, TAPS, Input
from arcade_gl.game import Setup
from arcade_gl.runs import machine
from arcade_gl.runs import run as runs
from arcade_gl.runs.inputs import MAX_POINTER, SEAT_BYTES, Inputs
from arcade_gl.runs.playback import verify
from arcade_gl.runs.replay import MAX_BYTES, MAX_TICKS, Replay, ReplayError
from tests.records.toy import QUIT, TOY, ToyRules, busy_keys, busy_mouse, record, scoring

ways, drags = st.integers(-1, 1), st.integers(-MAX_DRAG, MAX_DRAG)
flags = [st.booleans()] * 3
places = st.integers(-8 * MAX_POINTER, 8 * MAX_POINTER).map(lambda steps: steps / 8)
leans = st.integers(-64, 64).map(lambda steps: steps / 64)
taps = st.shared(st.frozensets(st.sampled_from(["wave", "mouse_right"])))
tilts = st.tuples(leans, leans).filter(lambda tilt: any(way % 1 for way in tilt))
pairs = (st.tuples(places, places), st.tuples(leans, leans), tilts)
inputs = st.tuples(
    ways, ways, *flags, drags, drags, taps, taps, *pairs, st.frozensets(st.sampled_from(TAPS))
).map(lambda fields: Input(*fields))


@pytest.fixture(autouse=True)
def toy_is_registered(no_games_linger):
    catalog.register(TOY)


def sealed(content, version=1):
    """A file with a right length and checksum around any content, as the manual lays it out."""
    envelope = struct.pack("<HII", version, 18 + len(content), zlib.crc32(content))
    return b"\x89AGLplay" + envelope + content


def header(ticks, game=b"toy", rules=1, seed=1, score=0):
    return struct.pack("<32sHqIq", game, rules, seed, ticks, score) + bytes(8 * -(-ticks // 300))


def as_given(replay):
    """Its inputs, less what a run adds to them."""
    return [
        one._replace(menu_step=(0, 0), stick=(0, 0) if one.stick == one[:2] else one.stick)
        for one in replay.inputs
    ]


def message(data):
    with pytest.raises(ReplayError) as caught:
        verify(Replay.from_bytes(data))
    return str(caught.value)


@pytest.fixture
def sample():
    return record(busy_keys(700, 100)).to_bytes()


@given(st.lists(inputs, max_size=40), st.sampled_from([0, 1, 2**63 - 1]))
def test_a_file_gives_back_the_seed_and_every_input(played, seed):
    replay = Replay.from_bytes(record(played, seed).to_bytes())
    assert (as_given(replay), replay.seed, replay.game) == (played, seed, TOY)
    assert verify(replay).score == sum(controls.fire for controls in played)


def test_the_layout_of_format_1_is_the_documented_one():
    planes = bytes([0b0011001, 0b1000110, 0, 1, 6, 9, 0, 0, 0x57, 0x58, 0x02, 0x02])
    replay = Replay.from_bytes(sealed(header(2, seed=7, score=9) + zlib.compress(planes)))
    assert (replay.seed, replay.score) == (7, 9)
    assert as_given(replay) == [
        Input(-1, 1, fire=True, drag_x=3, drag_y=-300),
        Input(1, -1, auto_fire=True, drag_x=-2, drag_y=0, buttons={"wave"}, presses={"wave"}),
    ]


def test_the_layout_of_format_2_is_the_documented_one():
    names = b"classic,,gone,wave"
    stick, drag, held, pressed = [0b10110, 0], [6, 9] + [0] * 6, [2, 2, 0, 0], [2, 0, 0, 0]
    pointer, aim = [0x40, 8, 1, 0, 0, 0, 0, 0, 15, 0, 0, 0, 0, 0, 0, 0], [128, 127, 63, 0]
    planes = zlib.compress(bytes(stick + drag + held + pressed + pointer + aim))
    content = header(2)[:-8] + struct.pack("<H", len(names)) + names + bytes(8) + planes
    wave = {"wave"}
    assert as_given(Replay.from_bytes(sealed(content, version=2))) == [
        Input(1, -1, True, drag_x=3, buttons=wave, presses=wave, pointer=(20, -1), aim=(1, -0.5)),
        Input(drag_x=-2, buttons=wave, pointer=(20.5, -1), aim=(0, -0.5)),
    ]


@pytest.mark.parametrize(("ticks", "count"), [(0, 1), (1, 1), (299, 1), (300, 1), (301, 2)])
def test_the_last_checkpoint_is_the_final_state(ticks, count):
    replay = Replay.from_bytes(scoring(ticks).to_bytes())
    assert len(replay.checkpoints) == count
    assert replay.checkpoints[-1] == verify(replay).state_hash()
    forged = dataclasses.replace(replay, checkpoints=(*replay.checkpoints[:-1], "00" * 8))
    assert f"(tick {ticks})" in message(forged.to_bytes())


def test_steps_after_game_over_are_not_recorded():
    assert record([Input(), QUIT, Input(), Input()]).ticks == 2


def test_input_after_game_over_is_refused():
    honest = record([Input(), QUIT])
    padded = dataclasses.replace(
        honest, inputs=Inputs(honest.setup, honest.inputs.packed + bytes(SEAT_BYTES))
    )
    assert "ends at tick 2" in message(padded.to_bytes())


def test_input_that_a_file_cannot_hold_is_not_recorded():
    with pytest.raises(ValueError, match="drag must be from -2,047 to 2,047"):
        record([Input(drag_x=MAX_DRAG + 1)])


def test_verify_names_the_first_checkpoint_that_differs():
    played = [Input()] * 1000
    changed = record([*played[:450], Input(x=1), *played[451:]])
    forged = dataclasses.replace(record(played), inputs=changed.inputs)
    assert "checkpoint 2 of 4 (tick 600)" in message(forged.to_bytes())


def test_a_false_score_is_found_out():
    forged = dataclasses.replace(scoring(10), score=5000)
    assert "claims 5,000 points, but playing it gives 10" in message(forged.to_bytes())


def test_a_replay_plays_under_its_own_rules_after_a_rebalance():
    data = scoring(10).to_bytes()
    catalog.register(dataclasses.replace(TOY, rules={1: ToyRules, 2: None}))
    played = verify(Replay.from_bytes(data))
    assert (played.score, played.setup.version) == (10, 1)


def test_a_run_past_the_limit_keeps_a_replay_of_its_start(monkeypatch):
    assert MAX_TICKS % machine.CHECKPOINT_TICKS == 0
    monkeypatch.setattr(runs, "MAX_TICKS", 600)
    monkeypatch.setattr(machine, "MAX_TICKS", 600)
    assert verify(scoring(950)).score == 600


def test_the_longest_run_of_a_busy_mouse_fits_the_size_limit_and_noise_is_refused():
    assert MAX_TICKS > 2 * 3600 * 100
    x = y = 0
    hand = [
        Input(pointer=((x := x + 1.37 * step.drag_x), (y := y + 1.37 * step.drag_y)))
        for step in busy_mouse(6000, 100)
    ]
    assert len(record(hand).to_bytes()) * MAX_TICKS / 6000 < MAX_BYTES / 2
    noise = Inputs(Setup(TOY), random.Random(1).randbytes(MAX_TICKS // 2 * SEAT_BYTES))
    with pytest.raises(ReplayError, match="limit of 8 MiB"):
        Replay(noise.setup, noise, (), 0).to_bytes()


def test_a_replay_never_runs_a_file_that_it_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "trap.py").write_text("raise SystemExit")
    assert "--game FILE.py" in message(sealed(header(1, game=b"trap.py")))


def test_a_replay_outlives_new_buttons_but_not_the_loss_of_one_that_it_presses():
    data = record([Input(buttons={"wave"})]).to_bytes()
    catalog.register(dataclasses.replace(TOY, buttons={"quit": (), "new": (), "wave": ()}))
    assert verify(Replay.from_bytes(data)).tick == 1
    catalog.register(dataclasses.replace(TOY, buttons={"quit": ()}))
    assert "presses 'wave'" in message(data)


@pytest.mark.parametrize(("player", "rate"), [(busy_keys, 100), (busy_mouse, 60)])
def test_ten_minutes_take_under_50_kb(player, rate):
    assert len(record(player(600 * rate, rate)).to_bytes()) < 50_000


def test_every_truncation_is_called_one(sample):
    for length in range(len(sample)):
        assert "truncated" in message(sample[:length])


@pytest.mark.parametrize(
    ("data", "detail"),
    [
        (sealed(b"anything", version=4), "format 4"),
        (sealed(header(1, rules=2)), "Toy rules 2"),
        (sealed(header(1)[:-8] + b"\x05\0hard,", version=2), "a mode called 'hard'"),
    ],
)
def test_a_newer_replay_is_called_one(data, detail):
    assert "newer version" in message(data)
    assert detail in message(data)


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n" + bytes(99), b"a,1", pickle.dumps({})])
def test_another_kind_of_file_is_called_one(data, tmp_path):
    (path := tmp_path / "odd.replay").write_bytes(data)
    with pytest.raises(ReplayError, match=r"odd\.replay: This is not a replay of Arcade GL"):
        Replay.load(path)


def test_every_flipped_bit_is_noticed():
    data = scoring(3).to_bytes()
    for bit in range(8 * len(data)):
        damaged = bytearray(data)
        damaged[bit // 8] ^= 1 << bit % 8
        assert len(message(bytes(damaged))) < 200


@settings(max_examples=300)
@given(st.integers(0, 180), st.integers(0, 8), st.binary(max_size=8))
def test_damage_under_a_right_checksum_is_refused_or_harmless(start, length, junk):
    honest = record(busy_keys(100, 100))
    content = honest.to_bytes()[18:]
    try:
        final = verify(
            Replay.from_bytes(sealed(content[:start] + junk + content[start + length :]))
        )
    except ReplayError as error:
        assert "\n" not in str(error)
    else:
        assert final.state_hash() == honest.checkpoints[-1]


@pytest.mark.parametrize(
    "planes", [b"\x03\0\0\0\0\0", b"\x80\0\0\0\0\0", b"\0\x06\0\0\0\0", b"\0\0\xff\xff\0\0"]
)
def test_impossible_input_never_reaches_the_rules(planes):
    assert "no player could give" in message(sealed(header(1) + zlib.compress(planes)))


def test_huge_claims_and_contents_allocate_little(tmp_path):
    swollen = sealed(header(10) + zlib.compress(bytes(30_000_000), 1))
    endless = sealed(struct.pack("<32sHqIq", b"toy", 1, 1, 2**32 - 1, 0))
    with (film := tmp_path / "film.replay").open("wb") as file:
        file.write(swollen)
        file.truncate(10 * MAX_BYTES)
    tracemalloc.start()
    try:
        assert "don't match its length" in message(swollen)
        assert "the limit is 1,080,000" in message(endless)
        assert tracemalloc.get_traced_memory()[1] < 2**20
        with pytest.raises(ReplayError, match="limit of 8 MiB"):
            Replay.load(film)
        assert tracemalloc.get_traced_memory()[1] < 2 * MAX_BYTES
    finally:
        tracemalloc.stop()
