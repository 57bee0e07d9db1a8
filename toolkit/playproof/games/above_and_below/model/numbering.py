"""The numbers under which paragraphs are printed."""

import hashlib
import re

from .pack import NOWHERE, Book

# What the schema allows as a `number`.
_NUMBER = re.compile("[1-9][0-9]{0,5}")


def printed_numbers(book: Book) -> list[int]:
    """A number for each of `book.paragraphs`: its own, or else one of the lowest that are free.

    An id such as `12` counts as its own, unless a `number` has taken it. The free ones are
    scattered by a hash of the id, and kept apart from the paragraphs that they link with, so that a
    reader's eye does not fall on what happens next.
    """
    numbers = [paragraph.number or 0 for paragraph in book.paragraphs]
    taken = set(numbers)
    for paragraph in book.paragraphs:
        named = int(paragraph.id) if _NUMBER.fullmatch(paragraph.id) else 0
        if paragraph.number is None and named and named not in taken:
            numbers[paragraph.index] = named
            taken.add(named)
    waiting = [paragraph for paragraph in book.paragraphs if not numbers[paragraph.index]]
    waiting.sort(key=lambda paragraph: hashlib.sha256(paragraph.id.encode()).digest())
    free = [number for number in range(1, len(numbers) + 1) if number not in taken]
    for paragraph, number in zip(waiting, free, strict=False):
        numbers[paragraph.index] = number
    _part_neighbours(numbers, [paragraph.index for paragraph in waiting], _linked(book))
    return numbers


def _linked(book: Book) -> list[set[int]]:
    linked: list[set[int]] = [set() for _ in book.paragraphs]
    for paragraph in book.paragraphs:
        for link in paragraph.links():
            if link.target not in (NOWHERE, paragraph.index):
                linked[paragraph.index].add(link.target)
                linked[link.target].add(paragraph.index)
    return linked


def _part_neighbours(numbers: list[int], movable: list[int], linked: list[set[int]]) -> None:
    """Swap numbers while that lessens the crowding. A very small book may stay crowded."""
    # About a page of paragraphs, in a book that has the room.
    gap = max(2, min(8, len(numbers) // 10))

    def crowding(*indices: int) -> int:
        distances = (abs(numbers[one] - numbers[other]) for one in indices for other in linked[one])
        return sum((gap - distance) ** 3 for distance in distances if distance < gap)

    for _ in range(3):
        for turn, one in enumerate(movable):
            for offset in range(1, min(len(movable), 200)):
                if not crowding(one):
                    break
                other = movable[(turn + offset) % len(movable)]
                before = crowding(one, other)
                numbers[one], numbers[other] = numbers[other], numbers[one]
                if crowding(one, other) >= before:
                    numbers[one], numbers[other] = numbers[other], numbers[one]
