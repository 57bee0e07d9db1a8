"""Setting up a game for a test, and playing it by hand."""

import itertools
import tempfile
from pathlib import Path

import playproof
from playproof.games.above_and_below.engine.actions import KINDS, action
from playproof.games.above_and_below.engine.game import new_game
from playproof.games.above_and_below.engine.pieces import Card, Token
from playproof.games.above_and_below.engine.player import AREAS
from playproof.games.above_and_below.engine.setup import Setup
from playproof.games.above_and_below.engine.view import PHASES
from playproof.games.above_and_below.model.things import THINGS
from playproof.play.chance import Chance
from support import cave_to, pack_text

BUILDER, SCHOLAR, SCOUT = range(3)
EMPTY_ROOM = [{"id": "room", "text": "Nothing here.", "result": {"text": "You go home."}}]


def book_of(paragraphs=EMPTY_ROOM, **keys):
    """Every roll of its cave leads to the first paragraph."""
    keys.setdefault("caves", [cave_to(paragraphs[0]["id"])])
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "pack.yaml"
        file.write_text(pack_text("book", paragraphs=paragraphs, **keys), encoding="utf-8")
        return playproof.load(file)


def start(paragraphs=EMPTY_ROOM, players=3, seed=1, **keys):
    return new_game(Setup(book_of(paragraphs, **keys)), players, seed)


def card(type="house", cost=3, **effects):
    building = {"id": "tested", "type": type, "cost": cost, **effects}
    return Card(book_of(components={"buildings": [building]}).components.building("tested"))


def thing(name):
    return THINGS.index(name)


def act(kind, index=0):
    return action(KINDS.index(kind), thing(index) if isinstance(index, str) else index)


def do(game, *moves):
    """A move is a kind, or a kind and an index or the name of a thing."""
    for move in moves:
        game.apply(act(move) if isinstance(move, str) else act(*move))


def allowed(game, kind):
    return [found.index for found in game.legal_actions() if found.kind == kind]


def phase(game):
    return PHASES[game.view.phase]


def village(game, seat=0):
    """The player, whom the test may change."""
    return game.edit().table.players[seat]


def give(game, seat=0, **things):
    for name, count in things.items():
        village(game, seat).holding[thing(name)] = count


def held(game, name, seat=0):
    return game.view.players[seat].holding[thing(name)]


def areas(game, seat=0):
    return [AREAS[villager.area] for villager in game.view.players[seat].villagers]


def put(game, *where, seat=0):
    for villager, area in zip(village(game, seat).villagers, where, strict=True):
        villager.area = AREAS.index(area)


def welcome(game, villager_id, area="ready"):
    token = Token(game.state.setup.book.components.villager(villager_id))
    village(game).welcome(token, AREAS.index(area))
    return len(village(game).villagers) - 1


def offer(game, building):
    """Lays a card on offer, and returns its place."""
    game.edit().table.offers.append(building)
    return len(game.view.offers) - 1


def load_dice(game, *rolls):
    """The current player's next rolls."""
    for seed in itertools.count():
        chance = Chance(seed)
        if all(chance.die() == roll for roll in rolls):
            game.edit().dice[game.current_player] = Chance(seed)
            return


def set_out(game, *party):
    do(game, "explore", *(("send", villager) for villager in party or (SCHOLAR, SCOUT)))
    if phase(game) == "sending":
        do(game, "done")


def pass_until(game, stop):
    """Takes the first action, which passes or declines, until `stop` holds."""
    while not stop():
        game.apply(game.legal_actions()[0])


def next_round(game):
    now = game.view.round
    pass_until(game, lambda: game.view.round > now)


def own_turn_again(game):
    pass_until(game, lambda: game.current_player == 0)
