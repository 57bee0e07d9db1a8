"""The games of a playtest. What each one is for follows from its number alone."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from playproof.games.above_and_below.balance.effects import BLOCK, Trials
from playproof.games.above_and_below.balance.game_counts import WHOLE_WIN, Census
from playproof.games.above_and_below.balance.stuck_games import Halts
from playproof.games.above_and_below.balance.treatments import Buildings, Rewards
from playproof.games.above_and_below.bots.bot import Bot
from playproof.games.above_and_below.bots.by_name import BOTS, STYLES, bot_maker
from playproof.games.above_and_below.bots.playing import Gift, play_with_gifts
from playproof.games.above_and_below.engine.game import new_game
from playproof.games.above_and_below.engine.scoring import Score
from playproof.games.above_and_below.engine.setup import Box
from playproof.games.above_and_below.engine.view import ROUNDS
from playproof.games.above_and_below.model.pack import Book
from playproof.play.chance import Chance, derive_seed
from playproof.play.playtest import BotMaker

ORDINARY = "ordinary"
REWARDS = "rewards"
EARLY = "early"
LATE = "late"
STYLE = "style"
# Some buildings earn all game and some only score, so each is tried at both ends.
GIFT_ROUNDS = {EARLY: 2, LATE: 6}
# A prime, so that no schedule falls in step with it.
_LOTS = 61


@dataclass
class Results:
    games: int = 0
    decisions: int = 0
    # The games that had no gift, and the paragraphs met in all the others.
    ordinary: Census = field(default_factory=Census)
    others: Census = field(default_factory=Census)
    trials: dict[str, Trials] = field(
        default_factory=lambda: {name: Trials() for name in (REWARDS, EARLY, LATE, STYLE)}
    )
    style_seats: Counter[str] = field(default_factory=Counter)
    style_wins: Counter[str] = field(default_factory=Counter)
    halts: Halts = field(default_factory=Halts)

    def absorb(self, other: "Results") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.ordinary.absorb(other.ordinary)
        self.others.absorb(other.others)
        for name, trials in self.trials.items():
            trials.absorb(other.trials[name])
        self.style_seats.update(other.style_seats)
        self.style_wins.update(other.style_wins)
        self.halts.absorb(other.halts)


@dataclass
class Batch:
    """Plays any range of games that starts on a block. Blocks take the `schedule` in turn."""

    book: Book
    players: int
    bot: str | BotMaker
    seed: int
    schedule: tuple[str, ...]
    # The buildings that get most of the gifts.
    suspects: tuple[str, ...] = ()
    _bench: "_Bench | None" = None

    def __call__(self, games: range) -> Results:
        if self._bench is None:
            self._bench = _Bench(self)
        results = Results()
        for start in range(0, len(games), BLOCK):
            block = games[start : start + BLOCK]
            purpose = self.schedule[block[0] // BLOCK % len(self.schedule)]
            if purpose == ORDINARY or len(block) < BLOCK:
                self._bench.play_ordinary(block, results)
            elif purpose == STYLE:
                self._bench.compare_styles(block, results)
            else:
                self._bench.try_gifts(block, purpose, results)
        return results

    def __getstate__(self) -> dict[str, Any]:
        """Each worker sets up its own bench."""
        return vars(self) | {"_bench": None}


class _Bench:
    def __init__(self, batch: Batch) -> None:
        self.seed = batch.seed
        self.box = Box(batch.book)
        self.makers = [bot_maker(batch.bot)] * batch.players
        self.seats = range(batch.players)
        self.rewards = Rewards(batch.book)
        self.buildings = Buildings(self.box, batch.suspects)

    def play_ordinary(self, block: range, results: Results) -> None:
        for number in block:
            self._play(number, number, results, results.ordinary, self.makers)

    def try_gifts(self, block: range, purpose: str, results: Results) -> None:
        """The block's first game is an ordinary one."""
        chance = Chance(derive_seed(self.seed, "gifts", block[0]))
        source = self.rewards if purpose == REWARDS else self.buildings
        round_ = GIFT_ROUNDS.get(purpose) or 2 + chance.below(ROUNDS - 1)
        scores = [self._play(block[0], block[0], results, results.ordinary, self.makers)]
        given = []
        for game in range(1, BLOCK):
            drawn = [source.draw(chance) for _ in self.seats]
            given += [(game, seat, t.name, t.amount) for seat in self.seats for t in drawn[seat]]
            gifts = [[treatment.gift for treatment in own] for own in drawn]
            scores.append(
                self._play(block[game], block[0], results, None, self.makers, gifts, round_)
            )
        if all(scores):
            # Buildings are too many for their sums to be kept in lots.
            lot = block[0] // BLOCK % _LOTS if purpose == REWARDS else 0
            results.trials[purpose].add_block(_totals(scores), given, lot)

    def compare_styles(self, block: range, results: Results) -> None:
        """Each style sits in each seat once."""
        styles = list(STYLES)
        Chance(derive_seed(self.seed, "styles", block[0])).shuffle(styles)
        scores, seated = [], []
        for game, number in enumerate(block):
            names = [styles[(game + seat) % len(styles)] for seat in self.seats]
            scores.append(self._play(number, block[0], results, None, [BOTS[n] for n in names]))
            # Effects are counted from the standard style.
            seated += [(game, seat, n, 1) for seat, n in enumerate(names) if n != "standard"]
            winners = sum(score.wins for score in scores[-1])
            for name, score in zip(names, scores[-1], strict=False):
                results.style_seats[name] += 1
                results.style_wins[name] += WHOLE_WIN // winners * score.wins
        if all(scores):
            results.trials[STYLE].add_block(_totals(scores), seated)

    def _play(
        self,
        number: int,
        deal: int,
        results: Results,
        census: Census | None,
        makers: list[Callable[[int], Bot]],
        gifts: list[list[Gift]] | None = None,
        round_: int = 0,
    ) -> list[Score]:
        """Game `number`, with the seed of game `deal`. One that sticks has no scores."""
        seed = derive_seed(self.seed, "game", deal)
        game = new_game(self.box, len(makers), seed)
        bots = [make(derive_seed(seed, seat)) for seat, make in enumerate(makers)]
        decisions = play_with_gifts(game, bots, gifts or [], round_)
        results.games += 1
        results.decisions += decisions
        scores = [] if game.halted_by else game.score_details()
        results.halts.add(game, number, seed)
        if census and scores:
            census.count(game, scores, decisions)
        else:
            results.others.count_steps(game)
        return scores


def _totals(scores: list[list[Score]]) -> list[list[int]]:
    return [[score.total for score in game] for game in scores]
