"""Every language's folder is complete, by the measure of the English one."""

import re

import pytest
from babel import Locale

from playproof.games.above_and_below.model.components_reading import standard_set
from playproof.language.grammar import grammar_of
from playproof.locales import LANGUAGES, locale_data
from playproof.locales.catalogue import Catalogue, Role, Span
from support import ROOT

LOCALES = ROOT / "toolkit/playproof/locales"
each_language = pytest.mark.parametrize("language", LANGUAGES)


def files(language):
    folder = LOCALES / language
    found = (file for file in folder.rglob("*.*") if file.suffix != ".pyc")
    return {file.relative_to(folder).as_posix() for file in found}


def marks(language):
    """Each entry's slots and icons. The names of the standard set have a test of their own."""
    return {
        key: set(re.findall(r"\{\w+\}|\[[\w-]+\]", str(entry)))
        for key, entry in Catalogue(language).entries.items()
        if not key.startswith("name.")
    }


def test_every_folder_is_a_language():
    folders = {folder.name for folder in LOCALES.iterdir() if folder.is_dir()}
    assert folders - {"__pycache__"} == set(LANGUAGES) >= {"en", "nl", "sv"}


@each_language
def test_a_folder_has_every_file(language):
    assert files(language) == files("en")


@each_language
def test_a_catalogue_has_every_entry_with_the_same_slots_and_icons(language):
    assert marks(language) == marks("en")


@each_language
def test_a_counted_entry_has_the_plural_forms_of_its_language(language):
    catalogue = Catalogue(language)
    needed = Locale.parse(catalogue.cldr, sep="-").plural_form.tags | {"other"}
    counted = {key: entry for key, entry in catalogue.entries.items() if isinstance(entry, dict)}
    assert {key: set(forms) for key, forms in counted.items()} == dict.fromkeys(counted, needed)
    # Only an entry that is given a count can choose between forms.
    english = Catalogue("en").entries
    assert [k for k in counted if isinstance(english[k], str) and "{n}" not in english[k]] == []


@pytest.mark.parametrize("language", sorted({*LANGUAGES} - {"en"}))
def test_a_catalogue_names_the_standard_set(language):
    standard = standard_set()
    names = {entry.name for entry in standard.buildings + standard.villagers}
    assert Catalogue(language).section("name").keys() == names


def test_no_entry_is_unused():
    """Keys are often put together, so this looks for the last word of each in the source."""
    source = "\n".join(
        file.read_text(encoding="utf-8")
        for folder in ("toolkit", "site", "schemas")
        for file in (ROOT / folder).rglob("*")
        if file.suffix in (".py", ".typ", ".html", ".js", ".md", ".json")
    )
    words = {*re.findall(r"\w+", source), *re.findall(r"[\w-]+", source)}

    def is_used(name):
        cuts = (match.start() for match in re.finditer("_", name))
        halves = ((name[:at], name[at + 1 :]) for at in cuts)
        return name in words or any(
            (f"{a}_" in words and b in words) or (a in words and f"_{b}" in words)
            for a, b in halves
        )

    assert [key for key in Catalogue("en").entries if not is_used(key.split(".")[-1])] == []


@each_language
def test_the_rules_pages_have_the_same_slots_and_anchors(language):
    def slots(page):
        return set(re.findall(r"\{\{.*?\}\}|\{: #[\w-]+ \}", page.read_text(encoding="utf-8")))

    def names(page):
        return {re.match(r"\W*([\w-]+)", slot)[1] for slot in slots(page)}

    for page in (LOCALES / "en/rules").iterdir():
        assert names(LOCALES / language / "rules" / page.name) == names(page)


@each_language
def test_the_word_data_has_every_key(language):
    def keys(language):
        checks = locale_data(language, "checks")
        flat = (set(locale_data(language, name)) for name in ("locale", "weights"))
        return {table: set(checks[table]) for table in checks}, *flat

    assert keys(language) == keys("en")
    assert grammar_of(language).inflections


@pytest.mark.parametrize(
    ("language", "joiner", "links"),
    [
        ("en-US", "and", (", ", " and ")),
        ("sv", "or", (", ", " eller ")),
        ("nl", "or_else", (", ", ", of ")),
    ],
)
def test_a_list_keeps_its_items_as_they_are(language, joiner, links):
    a, b, c = (Span(Role.KEYWORD, text) for text in ("{0}", "\0", "[bed]"))
    first, last = (Span(Role.TEXT, link) for link in links)
    assert Catalogue(language).listed([(a,), (b,), (c,)], joiner) == (a, first, b, last, c)
