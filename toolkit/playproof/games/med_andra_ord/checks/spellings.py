"""The ways in which one word is spelt by different people."""

import re
from dataclasses import dataclass

from playproof.language import strip_accents

# In shorter words the same changes make another word: four and for, zon and son, cool and kool.
_SHORTEST_RESPELT = 5


@dataclass(frozen=True)
class Spelling:
    # The word that "&" stands for.
    ampersand: str
    # Regular differences, as a pattern and what it is levelled to.
    patterns: tuple[tuple[re.Pattern[str], str], ...]
    # The rest, each with the spelling that it is levelled to.
    pairs: dict[str, str]
    # Words that only look like a spelling or a form of another: rosé, timbre, shorts.
    distinct: frozenset[str]
    # The ending of a verb form that dictionaries also list as a noun: running.
    participle: str
    # The ending of a verb form that may be an adjective in its own right: tired.
    past: tuple[str, ...]
    # The endings of a diminutive, which dictionaries list as a noun of its own: katje.
    diminutives: tuple[str, ...]
    # Plurals that the dictionary takes for words of their own, each with its singular.
    plurals: dict[str, str]

    def levelled(self, word: str) -> str:
        """What all the spellings of a folded word share. It need not be a word itself."""
        if word in self.distinct:
            return word
        word = strip_accents(word)
        word = self.pairs.get(word, word)
        if len(word) >= _SHORTEST_RESPELT:
            for pattern, level in self.patterns:
                word = pattern.sub(level, word)
        return word


def _spelling(
    ampersand: str,
    patterns: dict[str, str],
    pairs: str,
    distinct: str,
    participle: str = "",
    past: tuple[str, ...] = (),
    diminutives: tuple[str, ...] = (),
    plurals: dict[str, str] | None = None,
) -> Spelling:
    return Spelling(
        ampersand,
        tuple((re.compile(pattern), level) for pattern, level in patterns.items()),
        dict(map(str.split, pairs.split(","))),
        frozenset(distinct.split()),
        participle,
        past,
        diminutives,
        plurals or {},
    )


SPELLINGS = {
    "en": _spelling(
        ampersand="and",
        patterns={
            r"([aeiou][^aeiou]+|vi)our": r"\1or",  # colour, behaviour
            r"(?<=...[iy])s(?=e|ing|ation)": "z",  # organise, analyse
            r"(?<=[tbgv])re(?=s?$)": "er",  # theatre
            r"(?<=..)ogue": "og",  # catalogue
            r"(?<=..)ence$": "ense",  # defence
            r"[ao]e(?=[^aeiou]{1,2}[aeiou]|[ao]|uv)": "e",  # archaeology, diarrhoea
            r"([aeiou][^aeiou]+[eia]l)l(?=e[dr]|ing|o[ru]|ist)": r"\1",  # traveller
            r"(?<=..)ette$": "et",  # omelette
            r"(?<=..)mme$": "m",  # programme
            r"(?<=m)ou(?=l|st)": "o",  # mould
            r"ph": "f",  # sulphur
        },
        pairs="""adaptor adapter, aeroplane airplane, ageing aging, aluminium aluminum,
        artefact artifact, axe ax, barbeque barbecue, catsup ketchup, chequers checkers,
        chilli chili, cosy cozy, disc disk, doughnut donut, gaol jail, grey gray,
        jewellery jewelry, judgement judgment, lasagne lasagna, liquorice licorice,
        moustache mustache, mum mom, okay ok, plough plow, practise practice, pyjama pajama,
        pyjamas pajamas, racquet racket, sceptic skeptic, skilful skillful, tyre tire,
        whisky whiskey, woollen woolen, yoghurt yogurt""",
        distinct="""exposé lamé pâté résumé rosé timbre blues braces customs draughts glasses goods
        mechanics news shorts spectacles tights trunks bowling boxing curling fencing icing
        training""",
        participle="ing",
        past=("ed",),
        plurals={"people": "person", "pence": "penny"},
    ),
    "nl": _spelling(
        ampersand="en",
        patterns={
            r"(?<=.)c(?=[aoulrt])|^c(?=[aoulr].{4})": "k",  # product, contact
            r"(?<=...)en(?=[^aeiou].{3})": "e",  # pannenkoek
            r"ph": "f",
            r"qu": "kw",
        },
        pairs="cadeau kado, bureau buro, niveau nivo, sex seks, tsaar czaar, yoghurt jochurt",
        distinct="""één hé vóór broodje dubbeltje etentje groentje ijsje kaartje
        kwartje lintje maatje mannetje muisjes nieuwtje
        praatje schatje slaatje standje tientje toetje uitje viooltje vluggertje
        vrouwtje watje weetje wijfje""",
        diminutives=("je", "jes"),
    ),
    "sv": _spelling(
        ampersand="och",
        patterns={r"c(?=[aoulr])": "k", r"gh": "g", r"ph": "f", r"w": "v", r"(?<!z)z(?!z)": "s"},
        pairs="""cafe kafe, dej dig, juice jos, käx kex, mail mejl, mej mig, schal sjal,
        shampoo schampo, tape tejp, teve tv, yoghurt jogurt, yogurt jogurt""",
        distinct="armé filé idé",
    ),
}
