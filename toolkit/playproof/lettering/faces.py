"""Typefaces, each a chain of font files from installed packages. No system font is used."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from playproof.diagnostics import PlayproofError

# Joiners and variation selectors change their neighbours, and need no glyph of their own.
_NO_GLYPH = re.compile("[\u200c\u200d\ufe00-\ufe0f\n]")


def package_folder(package: str) -> Path:
    """Where a package is installed. Importing it could take long, and is not needed."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise PlayproofError(f"the package {package} is missing: install playproof again")
    return Path(spec.origin).parent


class Font(NamedTuple):
    # As Typst knows it, which is without "Condensed".
    family: str
    package: str
    file: str
    # For a variable font, if not its default.
    weight: int | None = None

    @property
    def path(self) -> Path:
        return package_folder(self.package) / self.file


class _Metrics:
    def __init__(self, font: Font) -> None:
        from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

        self._file = TTFont(font.path, lazy=True)
        self.glyphs: dict[int, str] = self._file.getBestCmap()
        self._varied: Any = font.weight and self._file.getGlyphSet(location={"wght": font.weight})

    def advance(self, character: str) -> float:
        glyph = self.glyphs[ord(character)]
        units = self._varied[glyph].width if self._varied else self._file["hmtx"][glyph][0]
        return float(units / self._file["head"].unitsPerEm)


_metrics = cache(_Metrics)


class _Advances(dict[str, float]):
    """Each character's width in ems, looked up when it is first met."""

    def __init__(self, face: "Face") -> None:
        self._face = face

    def __missing__(self, character: str) -> float:
        if _NO_GLYPH.match(character):
            return self.setdefault(character, 0.0)
        metrics = self._face.font_for(character)
        return self.setdefault(character, metrics.advance(character) if metrics else 1.0)


class Face:
    """A typeface: its own font, and then those that stand in for the characters that it lacks."""

    def __init__(self, name: str, weight: int, *fonts: Font) -> None:
        self.name = name
        self.weight = weight
        self.fonts = fonts
        self._advances = _Advances(self)

    def width(self, text: str) -> float:
        """In ems, without kerning."""
        return sum(map(self._advances.__getitem__, text))

    def font_for(self, cluster: str) -> _Metrics | None:
        """The first font that has a letter and all of its marks."""
        # What a font keeps at a private or control code point is not what an author meant.
        if any(unicodedata.category(character) in ("Co", "Cc") for character in cluster):
            return None
        chain = map(_metrics, self.fonts)
        return next((font for font in chain if all(ord(c) in font.glyphs for c in cluster)), None)

    def missing(self, text: str) -> list[str]:
        """The characters that no font has, each once."""
        if text.isascii() and text.replace("\n", "").isprintable():
            return []
        distinct = dict.fromkeys(clusters(_NO_GLYPH.sub("", text)))
        return [cluster for cluster in distinct if self.font_for(cluster) is None]


def clusters(text: str) -> Iterator[str]:
    """Each character together with the marks that sit on it."""
    start = 0
    for position in range(1, len(text) + 1):
        if position == len(text) or unicodedata.category(text[position])[0] != "M":
            yield text[start:position]
            start = position


def _fira(style: str) -> Font:
    return Font("Fira Sans", "fontpkg_fira_sans_condensed", f"files/FiraSansCondensed-{style}.ttf")


def _vollkorn(style: str = "", weight: int | None = None) -> Font:
    return Font("Vollkorn", "fontpkg_vollkorn", f"files/Vollkorn{style}[wght].ttf", weight)


def _fallbacks(style: str = "") -> tuple[Font, Font]:
    return (
        Font("DejaVu Sans", "matplotlib", f"mpl-data/fonts/ttf/DejaVuSans{style}.ttf"),
        Font("Noto Sans CJK JP", "noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"),
    )


SANS = Face("sans", 400, _fira("Regular"), *_fallbacks())
SANS_BOLD = Face("sans-bold", 700, _fira("Bold"), *_fallbacks("-Bold"))
SERIF = Face("serif", 400, _vollkorn(), _fira("Regular"), *_fallbacks())
SERIF_BOLD = Face("serif-bold", 700, _vollkorn(weight=700), _fira("Bold"), *_fallbacks("-Bold"))
FACES = (SANS, SANS_BOLD, SERIF, SERIF_BOLD)
