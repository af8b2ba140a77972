"""Chance. Every number is a hash of the seed and a key, so it is the same on every machine."""

import hashlib
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Protocol, TypeVar

T = TypeVar("T")


def _number(*key: object) -> int:
    digest = hashlib.sha256("/".join(map(str, key)).encode()).digest()
    return int.from_bytes(digest[:16])


class Dice(Protocol):
    def roll(self, faces: range) -> int: ...


@dataclass
class SeededDice:
    """The story's dice: the nth die thrown depends on the seed and on n, and on nothing else."""

    seed: int
    thrown: int = 0

    def roll(self, faces: range) -> int:
        self.thrown += 1
        return faces[_number("die", self.seed, self.thrown - 1) % len(faces)]


@dataclass(frozen=True)
class Draws:
    """Draws from story tables. They never move the dice, and the seed cannot be read from them."""

    key: int

    @classmethod
    def of(cls, seed: int) -> "Draws":
        return cls(_number("lots", seed))

    @property
    def model_seed(self) -> int:
        return self.key % 2**31

    def at(self, *purpose: object) -> "Draws":
        return Draws(_number(self.key, *purpose))

    def pick(self, purpose: str, items: Sequence[T]) -> T:
        return items[_number(self.key, purpose) % len(items)]

    def chance(self, purpose: str, percent: int) -> bool:
        return _number(self.key, purpose) % 100 < percent

    def shuffled(self, purpose: str, items: Sequence[T]) -> list[T]:
        order = sorted(range(len(items)), key=lambda index: _number(self.key, purpose, index))
        return [items[index] for index in order]

    def weighted(self, purpose: str, items: Sequence[T], weights: Sequence[int]) -> T:
        totals = list(accumulate(weights))
        return items[bisect(totals, _number(self.key, purpose) % totals[-1])]
