"""CSV, TSV, plain lists and the forms in cells. Run: python fuzz/import_delimited.py CORPUS_DIR"""

from harness import fuzz
from importing import attempt, samples

# The first byte chooses among these.
READERS = [(".csv", "words"), (".csv", "mole"), (".csv", "book"), (".txt", "words")]
SEEDS = [samples.WORDS_CSV, samples.MOLE_CSV, samples.BOOK_CSV, "sep=\t\notter\tpond\nelk\n"]
TABLES = f"2{samples.TABLES_CSV}"


def read(data):
    if data:
        attempt(*READERS[data[0] % len(READERS)], data[1:])


if __name__ == "__main__":
    fuzz(read, [f"{number}{seed}" for number, seed in enumerate(SEEDS)] + [TABLES])
