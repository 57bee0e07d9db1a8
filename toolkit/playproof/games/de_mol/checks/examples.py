"""Small sets for the rules' examples, whose code word is SARDINES."""

TRAM = """\
  - text: What colour are the old trams of Lisbon?
    joker: Think of custard.
    answers:
      - {text: Yellow, letter: S, correct: true}
      - {text: Green, letter: O}
      - {text: Purple, letter: K}
"""
RIVER = """\
  - text: Which river meets the sea at Porto?
    joker: Its name sounds like gold.
    answers:
      - {text: The Douro, letter: A, correct: true}
      - {text: The Tagus, letter: L}
      - {text: The Minho, letter: U}
"""


def draft(*questions: str, code_word: str = "SARDINES") -> str:
    return f"draft: true\ncode_word: {code_word}\nquestions:\n{''.join(questions)}"
