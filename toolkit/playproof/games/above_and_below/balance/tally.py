"""Playing a batch of games. A game's number decides which experiment it belongs to."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from playproof.play.chance import Chance, derive_seed
from playproof.play.playtest import BotMaker
from playproof.play.statistics import Summable

from ..bots.bot import Bot
from ..bots.by_name import BOTS, STYLES, bot_maker
from ..bots.playing import Gift, play_with_gifts
from ..engine.game import new_game
from ..engine.scoring import Score
from ..engine.setup import Setup
from ..engine.view import ROUNDS
from ..model.pack import Book
from .effects import BLOCK, Trials
from .game_counts import WHOLE_WIN, GameCounts
from .stuck_games import StuckGames
from .treatments import Buildings, Rewards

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
class Tally(Summable):
    games: int = 0
    decisions: int = 0
    # The games that had no gift, and the paragraphs met in all the others.
    ordinary: GameCounts = field(default_factory=GameCounts)
    others: GameCounts = field(default_factory=GameCounts)
    trials: dict[str, Trials] = field(
        default_factory=lambda: {name: Trials() for name in (REWARDS, EARLY, LATE, STYLE)}
    )
    style_seats: Counter[str] = field(default_factory=Counter)
    style_wins: Counter[str] = field(default_factory=Counter)
    stuck: StuckGames = field(default_factory=StuckGames)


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

    @cached_property
    def _setup(self) -> "_Setup":
        """Made at the first game, so each worker process has its own and it is never pickled."""
        return _Setup(self)

    def __call__(self, games: range) -> Tally:
        tally = Tally()
        for start in range(0, len(games), BLOCK):
            block = games[start : start + BLOCK]
            purpose = self.schedule[block[0] // BLOCK % len(self.schedule)]
            if purpose == ORDINARY or len(block) < BLOCK:
                self._setup.play_ordinary(block, tally)
            elif purpose == STYLE:
                self._setup.compare_styles(block, tally)
            else:
                self._setup.try_gifts(block, purpose, tally)
        return tally


class _Setup:
    def __init__(self, batch: Batch) -> None:
        self.seed = batch.seed
        self.setup = Setup(batch.book)
        self.makers = [bot_maker(batch.bot)] * batch.players
        self.seats = range(batch.players)
        self.rewards = Rewards(batch.book)
        self.buildings = Buildings(self.setup, batch.suspects)

    def play_ordinary(self, block: range, tally: Tally) -> None:
        for number in block:
            self._play(number, number, tally, tally.ordinary, self.makers)

    def try_gifts(self, block: range, purpose: str, tally: Tally) -> None:
        """The block's first game is an ordinary one."""
        chance = Chance(derive_seed(self.seed, "gifts", block[0]))
        source = self.rewards if purpose == REWARDS else self.buildings
        round_ = GIFT_ROUNDS.get(purpose) or 2 + chance.below(ROUNDS - 1)
        scores = [self._play(block[0], block[0], tally, tally.ordinary, self.makers)]
        given = []
        for game in range(1, BLOCK):
            drawn = [source.draw(chance) for _ in self.seats]
            given += [(game, seat, t.name, t.amount) for seat in self.seats for t in drawn[seat]]
            gifts = [[treatment.gift for treatment in own] for own in drawn]
            scores.append(
                self._play(block[game], block[0], tally, None, self.makers, gifts, round_)
            )
        if all(scores):
            # Buildings are too many for their sums to be kept in lots.
            lot = block[0] // BLOCK % _LOTS if purpose == REWARDS else 0
            tally.trials[purpose].add_block(_totals(scores), given, lot)

    def compare_styles(self, block: range, tally: Tally) -> None:
        """Each style sits in each seat once."""
        styles = list(STYLES)
        Chance(derive_seed(self.seed, "styles", block[0])).shuffle(styles)
        scores, seated = [], []
        for game, number in enumerate(block):
            names = [styles[(game + seat) % len(styles)] for seat in self.seats]
            scores.append(self._play(number, block[0], tally, None, [BOTS[n] for n in names]))
            # Effects are counted from the standard style.
            seated += [(game, seat, n, 1) for seat, n in enumerate(names) if n != "standard"]
            winners = sum(score.wins for score in scores[-1])
            for name, score in zip(names, scores[-1], strict=False):
                tally.style_seats[name] += 1
                tally.style_wins[name] += WHOLE_WIN // winners * score.wins
        if all(scores):
            tally.trials[STYLE].add_block(_totals(scores), seated)

    def _play(
        self,
        number: int,
        deal: int,
        tally: Tally,
        counts: GameCounts | None,
        makers: list[Callable[[int], Bot]],
        gifts: list[list[Gift]] | None = None,
        round_: int = 0,
    ) -> list[Score]:
        """Game `number`, with the seed of game `deal`. One that sticks has no scores."""
        seed = derive_seed(self.seed, "game", deal)
        game = new_game(self.setup, len(makers), seed)
        bots = [make(derive_seed(seed, seat)) for seat, make in enumerate(makers)]
        decisions = play_with_gifts(game, bots, gifts or [], round_)
        tally.games += 1
        tally.decisions += decisions
        scores = [] if game.halted_by else game.score_details()
        tally.stuck.add(game, number, seed)
        if counts and scores:
            counts.count(game, scores, decisions)
        else:
            tally.others.count_steps(game)
        return scores


def _totals(scores: list[list[Score]]) -> list[list[int]]:
    return [[score.total for score in game] for game in scores]
