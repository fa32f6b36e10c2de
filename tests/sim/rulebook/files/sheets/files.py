"""Sheets as spreadsheets save them, and what pitchlab makes of them."""

import csv
import io
import zipfile

import openpyxl
import pytest

from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.rules import open_catalogue, read_rules
from pitchlab.sim.rulebook.files.teams import find_team, own_edition
from tests.conftest import EXAMPLES

SHEETS = EXAMPLES / "sheets"


def rows_of(name):
    return list(csv.reader((SHEETS / name).read_text("utf-8").splitlines()))


def delimited(rows, separator=",", end="\r\n", encoding="utf-8", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end, **options).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(change=None, **sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([int(x) if isinstance(x, str) and x.isdecimal() else x for x in row])
    if change:
        change(book)
    book.save(content)
    return content.getvalue()


def edited(content, old, new, part="xl/worksheets/sheet1.xml"):
    """A workbook with XML in it that openpyxl does not write."""
    result = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as before,
        zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        assert old.encode() in before.read(part)
        for name in before.namelist():
            data = before.read(name)
            after.writestr(name, data.replace(old.encode(), new.encode()) if name == part else data)
    return result.getvalue()


def rules_in(*paths):
    return read_rules(open_catalogue(paths[:-1]), paths[-1])


def listed_in(*paths):
    return [(rule.id, rule.price, rule.rating) for rule in rules_in(*paths)]


def team_in(path, edition=None):
    return find_team(path, edition or own_edition(path) or "classic")


def refusal(read, path, *more):
    """The message, after the file's name."""
    with pytest.raises(InputError) as error:
        read(path, *more)
    assert str(error.value).startswith(str(path))
    return str(error.value).removeprefix(str(path))
