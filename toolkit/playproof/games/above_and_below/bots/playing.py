"""Letting bots play a game, with or without gifts from an experiment."""

from dataclasses import dataclass
from typing import Final

from playproof.diagnostics import PlayproofError

from ..encounter.interpreter import ENDLESS
from ..engine.exploring import come_home
from ..engine.game import VillageGame
from ..engine.pieces import Card, Token
from ..engine.player import EXHAUSTED, INJURED, Player
from ..engine.state import State
from ..engine.view import OVER, ROUNDS, TURN
from ..engine.world import take_recruit
from ..model.things import REPUTATION
from .bot import Bot
from .reader import Reader

# Free actions can be taken for ever, but no player has a use for this many in a row.
_MOST_FREE_ACTIONS: Final = 10_000


@dataclass
class Gift:
    """Something that a player is handed outside the rules, to measure what it is worth."""

    thing: int = 0
    # Only reputation can be less than 0.
    count: int = 0
    card: Card | None = None
    recruit: str = ""
    injury: bool = False
    # A copy, which leaves the villagers on the table where they are.
    villager: Token | None = None

    def give(self, state: State, player: Player) -> None:
        if self.thing == REPUTATION:
            player.move_reputation(self.count)
        else:
            player.holding[self.thing] += self.count
        if self.card is not None:
            player.add_building(self.card)
        token = take_recruit(state.table, self.recruit) if self.recruit else self.villager
        if token is not None:
            player.welcome(token, EXHAUSTED)
        if self.injury:
            for villager in player.villagers:
                if villager.area == EXHAUSTED:
                    villager.area = INJURED
                    break
        state.settle_caves(player)


def play_out(game: VillageGame, bots: list[Bot]) -> int:
    """Play to the end, and return the number of decisions made."""
    return _play(game, bots, [], 0, ROUNDS + 1)


def play_until(game: VillageGame, bots: list[Bot], round: int) -> int:
    """Play until `round` is about to begin, or the game is over."""
    return _play(game, bots, [], 0, round)


def play_with_gifts(game: VillageGame, bots: list[Bot], gifts: list[list[Gift]], round: int) -> int:
    """Each seat gets its gifts after its first action of `round`, as if it had won them."""
    return _play(game, bots, gifts, round, ROUNDS + 1)


def _play(
    game: VillageGame, bots: list[Bot], gifts: list[list[Gift]], round: int, until: int
) -> int:
    table, reader = game.view, Reader(game)
    for bot in bots:
        bot.sit_down(reader)
    decisions = in_a_row = given = 0
    while table.phase != OVER and table.round < until:
        seat = table.seat
        if table.phase == TURN:
            in_a_row += 1
            if table.round == round and table.me.has_acted and not given >> seat & 1:
                given |= 1 << seat
                for gift in gifts[seat]:
                    gift.give(game.edit(), table.me)
            if in_a_row > _MOST_FREE_ACTIONS:
                raise PlayproofError("the bot takes free actions for ever, and never ends its turn")
        game.apply(bots[seat].decide(table, game.legal_actions()))
        decisions += 1
        halted = game.halted_by
        # A party that finds no way out gives up, so that one maze does not spoil the game.
        if halted is not None and halted.encounter.phase == ENDLESS:
            come_home(game.edit(), halted)
        if table.seat != seat:
            in_a_row = 0
    return decisions
