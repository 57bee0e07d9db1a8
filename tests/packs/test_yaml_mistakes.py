"""Faults in YAML and in its shape are told once, at the value, in the author's terms."""

import pytest

import playproof
from support import cave_to, found, rules_of

CAVES = [cave_to("a")]
START = "paragraphs:\n  - id: a\n"
END = "\n    result: {}\n"


@pytest.mark.parametrize(
    ("line", "cause", "mended"),
    [
        ("    text: He says: go", "colon", 'text: "He says: go"'),
        ("    text: He says:", "colon", 'text: "He says:"'),
        ('    text: "Go," he says', "starts with a quote", r'text: "\"Go,\" he says"'),
        ('    text: "Go on', "never closed", "text: Go on"),
        ("    text: 'It's dark'", "starts with a quote", "text: It's dark"),
        ("    text: “Note: dark”", "curly", 'text: "Note: dark"'),
        ("\ttext: Dark", "tab", '"    text: Dark"'),
        ("  -\tid: b", "tab after its dash", '"  - id: b"'),
        ("      and says: go", "colon", "quotes"),
        ("    text:Dark", "space is missing", "text: Dark"),
        ("     text: Dark", "indentation", '"    text: Dark"'),
        ("   text: Dark", "indentation", '"    text: Dark"'),
        ('    text: "C:\\caves"', "backslash", r'"C:\\caves"'),
        ("    text: 'Tis dark", "never closed", """text: "'Tis dark\""""),
        ("    text: - Hej, sa hon", "cannot start with -", 'text: "- Hej, sa hon"'),
        ("    text: [aside] you go", "cannot start with [", 'text: "[aside] you go"'),
        ("    text: @home", "cannot start with @", 'text: "@home"'),
        ("    text: *bang", "alias", "quotes"),
        ("    text: [Dark", "not closed", "]"),
        ("    text: Da\x1brk", "U+001B", "delete"),
    ],
)
def test_a_slip_is_named_and_mended(line, cause, mended, write_pack):
    [fault] = playproof.check(write_pack("book", START + line + END, caves=CAVES)).diagnostics
    assert (fault.rule, fault.line) == ("pack/syntax", 3)
    assert cause in fault.message
    assert mended in fault.hint


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        ("Room #4 is dark", True),
        ("“Dark”", True),
        ("&so it goes", True),
        ('"Da\\erk"', True),
        ("Press the # key now", True),
        ("It is marked # in chalk.", True),
        ("You see door\n      #3 and go in.", True),
        ("You see a door\n      # rewrite this", False),
        ("You see a door\n    #number: 3", False),
        ("It is dark. # rewrite this.", False),
        ("Dark  # rewrite this", False),
        ("Dark # rewrite this", False),
        ('"Room #4"', False),
        ("“Who goes there?”", False),
    ],
)
def test_text_that_yaml_would_drop_is_a_warning(text, warned, write_pack):
    report = playproof.check(write_pack("book", f"{START}    text: {text}{END}", caves=CAVES))
    assert rules_of(report) == ["pack/lost-text"] * warned


@pytest.mark.parametrize(
    ("entry", "marked", "says"),
    [
        ("{id: a, txet: Hi, result: {}}", "txet", 'did you mean "text"?'),
        ("{id: a, text: Hi, there, you, result: {}}", "there", '"Hi, there, you"'),
        ("{id: a, text: 1,851, or so, result: {}}", "851", '"1,851, or so"'),
        ("{id: a, result: {}}", "{id", "needs `text`"),
        ("{id: a, text: [Hi], result: {}}", "[Hi]", "must be text"),
        ("{id: a, text: Hi, result: {gain: {coins: 21}}}", "21", "from 1 to 20"),
        ("{id: a, text: Hi, result: {gain: {coins: two}}}", "two", "a whole number"),
        ("{id: a, text: Hi, result: {gain: {coins:2}}}", "coins:2", "space after the colon"),
        ("{id: a, text: Hi, result: {gain: {coin: 2}}}", "coin", '"coins"'),
        ("{id: a, text: Hi, result: {gain: 2 fsh}}", "2 fsh", '"fish"'),
        ("{id: a, text: Hi, result: {gain: 21 coins}}", "21", "from 1 to 20"),
        ("{id: a, text: Hi, result: {gain: 2 coins, fish}}", "fish", '"2 coins, fish"'),
        ("{id: a, text: Hi, result: {set: bell}}", "bell", "[bell]"),
        ("{id: a, text: Hi, result: {ends: sucess}}", "sucess", '"success"'),
        ("{id: a, text: Hi, result: {goto: a, ends: success}}", "ends", "only one"),
        ("{id: a, text: Hi, choices: [{text: Go}]}", "{text: Go", "needs one of"),
        ("{id: a, text: Hi, choices: [{text: Go, goto: a, result: {}}]}", "result", "only one"),
        ("{id: a, text: Hi, choices: [{text: Go, goto: a, failure: {}}]}", "failure", "without"),
        ("{id: a, text: Hi, choices: [{text: Go, goto: a, cost: reputation}]}", "rep", "paid"),
    ],
)
def test_a_wrong_shape_is_one_fault_at_the_value(entry, marked, says, write_pack):
    line = f"  - {entry}"
    [fault] = playproof.check(write_pack("book", f"paragraphs:\n{line}", caves=CAVES)).diagnostics
    assert (fault.rule, fault.line, fault.column) == ("pack/schema", 2, line.index(marked) + 1)
    assert says in f"{fault.message} {fault.hint}"


@pytest.mark.parametrize(
    ("words", "rule", "says"),
    [
        ("\n  - cat\n   - dog", "pack/lost-text", '"  - dog"'),
        ("\n  - cat\n    dog", "pack/lost-text", '"  - dog"'),
        (" [cat\n  dog]", "pack/lost-text", "comma"),
        ("\n  - word:cat", "pack/schema", "word: cat"),
        ("\n  - Star Wars: A New Hope", "pack/schema", '"Star Wars: A New Hope"'),
        ("\n  - wrod: cat", "pack/schema", '"word"'),
        ('\n  - "ice\n    cream"', None, ""),
        ("\n  - 1:30", None, ""),
    ],
)
def test_a_slip_in_a_list_of_bare_words_is_named(words, rule, says, write_pack):
    report = playproof.check(write_pack("words", f"words:{words}"))
    slips = [fault for fault in report.diagnostics if fault.rule.startswith("pack/")]
    assert [(fault.rule, says in fault.hint) for fault in slips] == [(rule, True)] * bool(rule)


def test_one_run_reports_every_fault_and_no_false_ones(write_pack):
    body = """
        titel: Faults
        paragraphs:
          - {id: a, text: Hi, colour: red, result: {goto: gone, set: [bell]}}
          - {id: b, text: Hi, text: Ho, result: {goto: a}}
          - {id: c, text: Hi, number: x, result: {gain: {fish: 0}}}
          - {id: b, text: Hi, redirect: [{if: {keywords: [bell]}, goto: lost}], result: {}}
    """
    report = playproof.check(write_pack("book", body, caves=[cave_to("b")]))
    assert [(fault.line, fault.rule) for fault in report.diagnostics] == [
        (1, "pack/schema"),
        (3, "pack/schema"),
        (3, "book/broken-link"),
        (4, "pack/duplicate-key"),
        (5, "pack/schema"),
        (5, "pack/schema"),
        (6, "book/duplicate-id"),
        (6, "book/broken-link"),
    ]


def test_a_key_twice_in_different_case_is_a_duplicate(write_pack):
    report = playproof.check(write_pack("book", "title: One\nTitle: Two"))
    assert [fault.line for fault in found(report, "pack/duplicate-key")] == [2]


@pytest.mark.parametrize(
    ("text", "rule", "says"),
    [
        ("", "pack/schema", "empty"),
        ("# soon\n", "pack/schema", "empty"),
        ("- a\n- b\n", "pack/schema", "does not look like a pack"),
        ("format: 2\nkind: book\nnovelty: 1\n", "pack/schema", "format 2"),
        ("format: 1\nkind: bok\n", "pack/schema", "bok"),
        ("format: 1\n", "pack/schema", "`kind`"),
        ("kind: book\n---\nkind: mole\n", "pack/unsupported", "second"),
        ("kind: &a [*a]\n", "pack/unsupported", "inside"),
    ],
)
def test_a_file_that_is_no_pack_gets_one_clear_error(text, rule, says, tmp_path):
    (tmp_path / "pack.yaml").write_text(text)
    [fault] = playproof.check(tmp_path).diagnostics
    assert fault.rule == rule
    assert says in fault.message


@pytest.mark.parametrize(
    "body", ["notes: !!python/object/apply:os.getcwd []", "notes: !mine x", "? [a, b]\n: c"]
)
def test_tags_and_keys_that_are_not_text_are_unsupported(body, write_pack):
    assert rules_of(playproof.check(write_pack("book", body))) == ["pack/unsupported"]


def test_a_list_and_one_of_its_entries_can_both_be_at_fault(write_pack):
    report = playproof.check(write_pack("mole", "adverts: [[Buy socks]]"))
    assert rules_of(report) == ["pack/schema"] * 2
