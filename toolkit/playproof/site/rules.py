"""The rules pages. Packs whose figures are the same share one."""

import re
from collections.abc import Sequence

from markupsafe import Markup

from playproof.locales import FALLBACK, LANGUAGES
from playproof.site.game import SearchEntry
from playproof.site.packs import SitePack
from playproof.site.rendering import render

_HEADING = re.compile(r"^## (.+) \{: #([\w-]+) \}$", re.MULTILINE)
_MARKUP = re.compile(
    r'<table>.*?</table>|<span class="house".*?</span>|^(?:-|\d\.) |[*\[]|\]\(#[\w-]+\)',
    re.MULTILINE | re.DOTALL,
)
_CONTENTS = "<!-- contents -->"


class Rulebook:
    def __init__(self, file: str, packs: list[SitePack]) -> None:
        # In the folder of each language.
        self.file = file
        self.packs = packs
        self._texts = {language: _text(packs[0], language) for language in LANGUAGES}
        self.sections = {language: _sections(text) for language, text in self._texts.items()}

    def markdown(self, language: str, base: str) -> str:
        """`base` leads from the page to the top of the site."""
        below = self.sections[language][1:]
        contents = render("parts/contents.html", language, base, sections=below, packs=self.packs)
        return self._texts[language].replace(_CONTENTS, contents)


def rulebooks(packs: Sequence[SitePack]) -> list[Rulebook]:
    """`packs` are of one game. The rules that most of them share come first."""
    alike: dict[str, list[SitePack]] = {}
    for pack in packs:
        alike.setdefault(_text(pack, FALLBACK), []).append(pack)
    return [
        Rulebook(f"{group[0].game.name}-rules{f'-{number}' if number > 1 else ''}.html", group)
        for number, group in enumerate(sorted(alike.values(), key=len, reverse=True), 1)
    ]


def _text(pack: SitePack, language: str) -> str:
    figures = pack.game.figures(pack.model, language)
    return render(f"{language}/rules/{pack.game.name}.md", language, "..", **figures)


def _sections(markdown: str) -> list[SearchEntry]:
    _, *pieces = _HEADING.split(markdown)
    return [
        SearchEntry(title, Markup(_MARKUP.sub("", body)).striptags(), anchor)
        for title, anchor, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True)
    ]
