"""Which installed fonts have the letters that the charts' own font lacks?"""

import logging
import re
import unicodedata
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from matplotlib import font_manager
from matplotlib.font_manager import FontProperties
from matplotlib.ft2font import FT2Font

USUAL = "DejaVu Sans"  # It comes with matplotlib.
_ALL_BOXES = re.compile(r"last ?resort", re.IGNORECASE)  # It has a box for every letter.


class _Font(NamedTuple):
    path: str
    family: str
    letters: str


def _letters(face: FT2Font) -> str:
    return "".join(map(chr, face.get_charmap()))


@cache
def _usual_letters() -> frozenset[str]:
    """The letters that the usual font has both plain and in bold."""
    styles = [FontProperties(family=[USUAL], weight=weight) for weight in ("normal", "bold")]
    plain, bold = (frozenset(_letters(FT2Font(font_manager.findfont(each)))) for each in styles)
    return plain & bold | {"\n"}


def _plainness(path: str) -> tuple[bool, bool, int, str]:
    name = Path(path).stem.lower()
    return "sans" not in name, "regular" not in name, len(name), path


@cache
def installed() -> list[_Font]:
    """The most like the usual come first. Matplotlib's own list misses any installed since."""
    fonts = []
    for path in sorted(font_manager.findSystemFonts(), key=_plainness):
        with suppress(OSError, RuntimeError, ValueError):  # Not every such file is a sound font.
            face = FT2Font(path)
            if face.scalable and not _ALL_BOXES.search(face.family_name):
                fonts.append(_Font(path, face.family_name, _letters(face)))
    return fonts


@cache
def _draws(path: str, letter: str) -> bool:
    """A font of coloured pictures lists letters that it has no outline for."""
    if unicodedata.category(letter)[0] in "CMZ":  # Joiners, marks and spaces may need none.
        return True
    with suppress(RuntimeError):
        face = FT2Font(path)
        face.load_char(ord(letter))
        return len(face.get_path()[0]) > 0
    return False


@cache
def _enlist(path: str) -> None:
    font_manager.fontManager.addfont(path)
    logging.getLogger(font_manager.__name__).setLevel(logging.ERROR)  # Or it asks for a bold one.


def _held(font: _Font, letters: set[str]) -> set[str]:
    return {letter for letter in letters if letter in font.letters and _draws(font.path, letter)}


def cover(text: str) -> tuple[list[str], set[str]]:
    """The few families that the text needs beside the usual, and the letters that none has."""
    families, lacking = [], set(text) - _usual_letters()
    while lacking:
        best = max(installed(), key=lambda font: len(_held(font, lacking)), default=None)
        if best is None or not _held(best, lacking):
            break
        _enlist(best.path)
        families.append(best.family)
        lacking -= _held(best, lacking)
    return families, lacking
