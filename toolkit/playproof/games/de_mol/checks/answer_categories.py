"""The little that the checks need to know about questions and answers in each language."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Closed sorts of word, any one of which would do as an answer in place of another.
SORTS = {
    "en": {
        "colours": _words("black blue brown green grey gray pink purple red white yellow"),
        "months": _words(
            """january february march april may june july august september october november
            december"""
        ),
        "weekdays": _words("monday tuesday wednesday thursday friday saturday sunday"),
        "numbers": _words(
            """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
            fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty"""
        ),
        "directions": _words("north east south west"),
    },
    "nl": {
        "colours": _words("blauw bruin geel grijs groen oranje paars rood roze wit zwart"),
        "months": _words(
            "januari februari maart april mei juni juli augustus september oktober november "
            "december"
        ),
        "weekdays": _words("maandag dinsdag woensdag donderdag vrijdag zaterdag zondag"),
        "numbers": _words(
            """één twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien
            vijftien zestien zeventien achttien negentien twintig dertig veertig vijftig"""
        ),
        "directions": _words("noorden oosten zuiden westen"),
    },
    "sv": {
        "colours": _words("blå brun grå grön gul lila orange rosa röd svart vit"),
        "months": _words(
            "januari februari mars april maj juni juli augusti september oktober november december"
        ),
        "weekdays": _words("måndag tisdag onsdag torsdag fredag lördag söndag"),
        "numbers": _words(
            """två tre fyra fem sex sju åtta nio tio elva tolv tretton fjorton femton sexton
            sjutton arton nitton tjugo trettio fyrtio femtio"""
        ),
        "directions": _words("norr öster söder väster"),
    },
}

# The word after one of these says what sort of thing the answers are, unless it is vague.
ASKING_WORDS = {
    "en": _words("which"),
    "nl": _words("welk welke"),
    "sv": _words("vilken vilket vilka"),
}
VAGUE_NOUNS = {
    "en": _words(
        """american ancient asian african big can classic common european everyday famous great
        has kind name national one popular small sort traditional two type well word"""
    ),
    "nl": _words("bekende beroemde europese grote kleine naam nationale oude soort twee woord"),
    "sv": _words("berömd europeisk europeiskt känd känt namn ord slags sorts stor två typ är"),
}
