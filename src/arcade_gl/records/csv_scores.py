"""Scores as lines that begin `name,score,YYYY-MM-DD HH:MM:SS`, and as spreadsheets save them."""

import csv
import io
import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from arcade_gl.controls import MAX_SEATS
from arcade_gl.errors import UserError
from arcade_gl.records.names import check_name
from arcade_gl.records.store import DETAILS, Score
from arcade_gl.runs.reach import PLACE, Reach
from arcade_gl.runs.replay import MAX_SCORE

MAX_BYTES = 64 * 2**20  # over a million scores

_DELIMITERS = ",;\t"
_SAMPLE_CHARACTERS = 20_000
_END = "\ud800"  # no UTF-8 text holds it, so in a cell it shows that the cell ran off the end
_MAX_HEADINGS = 50
_COLUMNS = (("name", "player"), ("score", "points"), ("time", "date"))  # each by its labels
_ANSWERS = {"yes": True, "true": True, "y": True, "1": True}
_ANSWERS |= {"no": False, "false": False, "n": False, "0": False}
_SCORE_AND_DATE = re.compile(r"\d\W{1,9}(?:\d{4}\W\d\d?\W\d|\d\d?\W\w{1,9}\W\d{4})")
# A spreadsheet would run these as formulas. Names that already have apostrophes in front get one
# more, so that import can always take one off.
_FORMULA = re.compile(r"'*[=+\-@\uff1d\uff0b\uff0d\uff20]")
# Scores are whole, so a mark before three digits can only be grouping: 3,090 or 3.090 or 3 090.
_SCORE = re.compile(
    r"(?P<whole>[0-9]{1,19}|[1-9][0-9]{0,2}(?P<mark>[,.' \u2019])[0-9]{3}((?P=mark)[0-9]{3}){0,5})"
    r"([.,]00?)?"
)
_EXPONENT = re.compile(r"[0-9](?:[.,](?P<decimals>[0-9]{1,20}))?[Ee]\+?(?P<power>[0-9]{1,2})")
_CLOCK = (
    r"(?:(?: +|T)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?"
    r" ?(?P<half>[AaPp][Mm])?)?"
)
_YEAR, _MONTH, _DAY = r"(?P<year>\d{4})", r"(?P<month>\d\d?)", r"(?P<day>\d\d?)"
_YEAR_FIRST = re.compile(f"{_YEAR}[-/.]{_MONTH}[-/.]{_DAY}{_CLOCK}")
_DOTTED = re.compile(f"{_DAY}[.]{_MONTH}[.]{_YEAR}{_CLOCK}")
_MONTH_NAMES = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
_MONTHS = {spelled: n for n, name in enumerate(_MONTH_NAMES, 1) for spelled in (name, name[:3])}
_MONTH_NAME = f"(?P<month>(?ai:{'|'.join(_MONTHS)}))[.]?"
_PLAIN_FORMS = [
    _YEAR_FIRST,
    _DOTTED,
    re.compile(f"{_DAY}[- ]{_MONTH_NAME}[- ]{_YEAR},?{_CLOCK}"),
    re.compile(f"{_MONTH_NAME} {_DAY},? {_YEAR},?{_CLOCK}"),
]
_DAY_FIRST = re.compile(f"{_DAY}/{_MONTH}/{_YEAR}{_CLOCK}")
_MONTH_FIRST = re.compile(f"{_MONTH}/{_DAY}/{_YEAR}{_CLOCK}")


def to_csv(scores: Sequence[Score]) -> bytes:
    """Three columns, as web rankings have, unless that would mix tables or lose a place."""
    lines = [f"{_cell(one.name)},{one.score},{one.time}" for one in scores]
    if any(
        (one.rules_version or 1, one.seats) != (1, 1) or one.reach.place or one.reach.cleared
        for one in scores
    ):
        details = (one.details for one in scores)
        lines = [
            ",".join((line, *map(_detail, more))) for line, more in zip(lines, details, strict=True)
        ]
        lines.insert(0, ",".join(("name", "score", "time", *DETAILS)))
    return "".join(f"{line}\n" for line in lines).encode()


def _detail(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else _cell(str(value))


class Sheet(NamedTuple):
    scores: list[Score]
    headings: list[
        tuple[int, str]
    ]  # lines passed over, unless a known header shows them to be titles


def read_csv(path: Path) -> Sheet:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    try:
        return from_csv(data)
    except UserError as error:
        raise UserError(f"{path}: {error}\nNothing was imported.") from None


def from_csv(data: bytes) -> Sheet:
    """Every score in the file, or a UserError that names the first line at fault."""
    if len(data) > MAX_BYTES:
        raise UserError(f"The file is larger than the limit of {MAX_BYTES >> 20} MiB.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(f'line {line}: This is not UTF-8. Save the file as "CSV UTF-8".') from None
    delimiter = max(_DELIMITERS, key=lambda each: _fit(text[:_SAMPLE_CHARACTERS], each))
    rows = _rows(text, delimiter)
    opening = list(itertools.islice(rows, _MAX_HEADINGS))
    layout = _Layout(_time_forms(text))
    count = layout.take_headings([cells for _, cells in opening])
    scores = []
    for line, cells in itertools.chain(opening[count:], rows):
        try:
            scores.append(layout.parse(cells))
        except UserError as error:
            raise UserError(f"line {line}: {error}") from None
    headings = [(line, delimiter.join(cells)) for line, cells in opening[:count]]
    if layout.labelled:
        return Sheet(scores, [])
    if headings and not scores:
        raise UserError(f"line {headings[0][0]}: Expected name,score,time, but no line has them.")
    return Sheet(scores, headings)


class _Layout:
    """Where the three columns are: first in the row, unless a header labels them elsewhere."""

    def __init__(self, time_forms: list[re.Pattern[str]]) -> None:
        self.labelled = False
        self._places = [0, 1, 2]
        self._details: dict[str, int] = {}
        self._lacking: tuple[str, ...] = ()  # the labels of the one column that a header hasn't
        self._width = len(_COLUMNS)
        self._time_forms = time_forms

    def take_headings(self, rows: list[list[str]]) -> int:
        """How many of the first rows are titles and a header. Under a header, all are scores."""
        for count, cells in enumerate(rows, 1):
            labels = [re.sub(r"[\s-]+", "_", _plain(cell).lower()) for cell in cells]
            found = [[labels.index(word) for word in words if word in labels] for words in _COLUMNS]
            if all(found):
                self._places = [places[0] for places in found]
                self._width, self.labelled = len(cells), True
                # Other sheets have a place or a stage too, and mean something else by it.
                if "rules_version" in labels:
                    self._details = {one: labels.index(one) for one in DETAILS if one in labels}
                return count
            if found.count([]) == 1:
                self._lacking = _COLUMNS[found.index([])]
            has_score = len(cells) >= len(_COLUMNS) and _SCORE.fullmatch(cells[1])
            if has_score or _SCORE_AND_DATE.search(",".join(cells)):
                break
        # With no labels to go by, a header is the first row that is as wide as a score.
        for count, cells in enumerate(rows):
            if _may_be_score(cells):
                return count
            if len(cells) >= len(_COLUMNS):
                return count + 1
        return len(rows)

    def parse(self, cells: list[str]) -> Score:
        if self._lacking and not self.labelled and len(cells) > self._width:
            raise UserError(f"The header has no column called {' or '.join(self._lacking)}.")
        if not max(self._places) < len(cells) <= self._width:
            hint = " Put a name that has a comma in quotes." if len(cells) > self._width else ""
            raise UserError(
                f"Expected {self._width} cells, for name, score and time, "
                f"but found {len(cells)}.{hint}"
            )
        name, score, time = (cells[place] for place in self._places)
        if name.startswith("'") and _FORMULA.match(name):
            name = name[1:]
        essentials = check_name(name), _parse_score(score), _parse_time(time, self._time_forms)
        if not self._details:
            return Score(*essentials)
        said = {label: _plain(cells[at]) for label, at in self._details.items() if cells[at:]}
        place = said.get("place", "").lower()
        if place and not PLACE.fullmatch(place):
            raise UserError(f"The place {place[:40]!r} is not up to 32 letters, digits and -.")
        return Score(
            *essentials,
            _parse_count(said, "rules_version", 2**16 - 1),
            _parse_count(said, "seats", MAX_SEATS) or 1,
            _parse_answer(said, "chosen_seed"),
            Reach(
                _parse_count(said, "stage", MAX_SCORE),
                place or None,
                _parse_answer(said, "cleared"),
            ),
        )


def _parse_count(said: dict[str, str], label: str, most: int) -> int | None:
    if not (cell := said.get(label)):
        return None
    with suppress(UserError):
        if 1 <= (count := _parse_score(cell)) <= most:
            return count
    raise UserError(f"The {label} {cell[:40]!r} is not a whole number from 1 to {most:,}.")


def _parse_answer(said: dict[str, str], label: str) -> bool | None:
    if (cell := said.get(label, "")) and cell.lower() not in _ANSWERS:
        raise UserError(f"Under {label}, write yes, no or nothing, not {cell[:40]!r}.")
    return _ANSWERS.get(cell.lower())


def _may_be_score(cells: list[str]) -> bool:
    """Whether a row is a score, perhaps one gone wrong, and so can't be a heading."""
    if len(cells) == 1:
        return bool(_SCORE_AND_DATE.search(cells[0]))
    return any(re.match(r"\W*\d", cell) for cell in cells[1:])


def _cell(name: str) -> str:
    if _FORMULA.match(name):
        name = f"'{name}"
    # The csv module would leave a semicolon bare, and some spreadsheets start a cell there.
    return '"' + name.replace('"', '""') + '"' if re.search(r'[",;]', name) else name


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that isn't empty, with the line it starts on and without empty cells at its end."""
    lines = itertools.chain(io.StringIO(text, newline=""), ["\n", _END])
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if reader.line_num > line and any(map(_swallows_rows, row)):
                raise UserError(f"line {line}: A quote is left open.")
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells and cells != [_END]:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise UserError(f"line {line}: A cell is far too long. Is a quote left open?") from None


def _swallows_rows(cell: str) -> bool:
    """A note may have several lines, but it ends, and none of its later lines is a score."""
    later_lines = re.sub(r"^[^\r\n]*", "", cell)
    return cell.endswith(_END) or bool(_SCORE_AND_DATE.search(later_lines))


def _fit(sample: str, delimiter: str) -> tuple[int, int]:
    """How well a delimiter explains the rows. Counting marks won't do, as names contain them."""
    reader = csv.reader(io.StringIO(sample, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows = [cells for cells in reader if len(cells) >= len(_COLUMNS)]
    return sum(bool(_SCORE.fullmatch(cells[1].strip())) for cells in rows), len(rows)


def _parse_score(cell: str) -> int:
    text, score = _plain(cell), None
    if match := _SCORE.fullmatch(text):
        score = int(re.sub(r"\D", "", match["whole"]))
    elif match := _EXPONENT.fullmatch(text):
        if len(match["decimals"] or "") < int(match["power"]):
            raise UserError(f"The score {cell!r} has been rounded. Save it with all its digits.")
        exact = Fraction(text.replace(",", "."))
        score = int(exact) if exact.denominator == 1 else None
    if score is None:
        raise UserError(f"The score {cell[:40]!r} is not a whole number of 0 or more.")
    if score > MAX_SCORE:
        raise UserError(f"The score {cell!r} is above the limit of {MAX_SCORE}.")
    return score


def _time_forms(text: str) -> list[re.Pattern[str]]:
    """5/6/2024 is in May or in June, so it is read only if another date in the file says which."""
    dates = set(re.findall(r"\b(\d\d?)/(\d\d?)/\d{4} +\d\d?:", text))
    day_first = any(int(first) > 12 for first, _ in dates)
    month_first = any(int(second) > 12 for _, second in dates)
    if day_first == month_first:
        return _PLAIN_FORMS
    return [*_PLAIN_FORMS, _DAY_FIRST if day_first else _MONTH_FIRST]


def _parse_time(cell: str, forms: list[re.Pattern[str]]) -> datetime:
    text = _plain(cell)
    match = next(filter(None, (form.fullmatch(text) for form in forms)), None)
    if not match and re.fullmatch(r"\d{5}([.,]\d+)?", text):
        raise UserError(f"The time {cell[:40]!r} is a number. Format that column as a date.")
    if not match:
        raise UserError(f"Write the time {cell[:40]!r} year first, as in 2024-05-06 21:15:00.")
    year, day, hour, minute, second = (
        int(part or 0) for part in match.group("year", "day", "hour", "minute", "second")
    )
    month = _MONTHS.get(match["month"].lower()) or int(match["month"])
    if match["half"] and hour <= 12:
        hour = hour % 12 + (12 if match["half"].upper() == "PM" else 0)
    try:
        return datetime(year, month, day, hour, minute, second)
    except ValueError as error:
        raise UserError(f"The time {cell[:40]!r} doesn't exist: {error}.") from None


def _plain(cell: str) -> str:
    """With full-width digits and no-break spaces made ordinary."""
    return unicodedata.normalize("NFKC", cell)
