"""Above and Below at the terminal."""

from collections.abc import Sequence
from dataclasses import replace

from playproof.diagnostics import JsonObject
from playproof.diagnostics.wording import counted
from playproof.play.playtest import BotMaker
from playproof.terminal.host import Host, who_wins
from playproof.terminal.screen import Terminal
from playproof.terminal.seats import Seat

from ..bots import by_name
from ..bots.bot import Bot
from ..bots.reader import Reader
from ..engine import actions as verbs
from ..engine import view as phases
from ..engine.actions import Action
from ..engine.game import VillageGame, new_game
from ..engine.pieces import ROWS
from ..engine.player import READY, Player
from ..engine.scoring import card_points, sheet_of
from ..engine.setup import FEWEST_PLAYERS, Setup
from ..model.components import Components, OwnComponents
from ..model.components_writing import components_json
from ..model.core import MOST_PLAYERS, Scope
from ..model.pack import Book
from ..model.things import COINS, REPUTATION, THINGS
from .describing import (
    describe_action,
    describe_memory,
    describe_question,
    describe_view,
    describe_village,
)
from .narration import VillageTeller

# A turn's menu, in order. A verb with a label opens a menu of its own.
_TURN_MENU = {
    verbs.EXPLORE: "",
    verbs.BUILD: "Build…",
    verbs.TRAIN: "Train a villager…",
    verbs.HARVEST: "",
    verbs.LABOUR: "",
    verbs.PASS: "",
    verbs.PLACE: "Put a good on the track…",
    verbs.CASH: "",
    verbs.SELL: "Put something up for sale…",
    verbs.WITHDRAW: "",
    verbs.BUY: "",
    verbs.REFRESH: "Pay 1 coin for a new row of buildings…",
    verbs.HARVEST_TO_TRACK: "Harvest straight onto the track…",
    verbs.HARVEST_FOR_SALE: "Harvest straight into the sale slot…",
}
_FREE = (verbs.PLACE, verbs.CASH, verbs.SELL, verbs.WITHDRAW, verbs.BUY, verbs.REFRESH)
_ON_A_VILLAGER = ("send", "reroll", "exert", "injure", "heal", "wake", "bed")


class _SavedComponents(OwnComponents):
    """A save lists all the components in force, so a later standard set adds nothing to them."""

    def extend(self, base: Components) -> Components:
        return Components(self.buildings, self.villagers, self.tracks or base.tracks)


class VillageHost(Host[Book, Action]):
    GAME = "Above and Below"
    PLAYERS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    USUAL_PLAYERS = MOST_PLAYERS
    BOTS = tuple(by_name.BOTS)
    HELP = (
        "Have the most points after seven rounds. On a turn, take any free actions and then send "
        "ready villagers on one action: explore (two or more), build (a hammer), train (a quill), "
        "harvest or labour. They come back exhausted, and each bed rests one of them between "
        "rounds. In a cave each villager rolls a die for lanterns: reach an explore number to "
        "keep the cave, where an outpost can stand. Points come from goods on the track, which "
        "also raise your income, from buildings and from reputation."
    )

    game: VillageGame

    def __init__(self, pack: Book, seats: Sequence[Seat], seed: int, terminal: Terminal) -> None:
        own = pack.own_components
        book = replace(
            pack, own_components=_SavedComponents(own.buildings, own.villagers, own.tracks)
        )
        self.game = new_game(Setup(book), len(seats), seed)
        first = self.game.state.first_person  # V3
        super().__init__(book, [*seats[first:], *seats[:first]], seed, terminal)
        self._teller = VillageTeller(self, self.game)

    @classmethod
    def extra_save_keys(cls, pack: Book) -> JsonObject:
        return {"components": components_json(pack.components)}

    def bot_maker(self, name: str) -> BotMaker:
        make = by_name.bot_maker(name)

        def seated(seed: int) -> Bot:
            bot = make(seed)
            bot.sit_down(Reader(self.game))
            return bot

        return seated

    def saved_form(self, action: Action) -> str:
        view, kind, index = self.game.view, action.kind, action.index
        if kind in _ON_A_VILLAGER:
            # Two may be alike, so each also has its place in the order of joining.
            return f"{kind} {index + 1} {view.me.villagers[index].token.villager.id}"
        if kind == "train" and (token := view.for_hire[index]):
            return f"train {index + 1} {token.villager.id}"
        match kind:
            case "build":
                return f"build {view.offers[index].building.id}"
            case "harvest" | "harvest_to_track" | "harvest_for_sale":
                crop = view.me.crops[index]
                return f"{kind} {THINGS[crop.good]} {crop.card.building.id}"
            case "place" | "sell" | "cash":
                return f"{kind} {THINGS[index]}"
            case "refresh":
                return f"refresh {ROWS[index]}"
            case "offer":
                return f"offer {index}"
            case "buy" | "choose" | "boost" | "pick":
                return f"{kind} {index + 1}"
        return kind

    def ask(self) -> Sequence[Action]:
        view, legal = self.game.view, self.game.legal_actions()
        if len(legal) == 1 and view.phase not in (phases.CHOOSING, phases.ROLLING):
            return legal[:1]
        self.terminal.show()
        if view.phase in (phases.TURN, phases.RESTING, phases.PLACING):
            self._show_village()
        if view.phase == phases.TURN:
            return [self._ask_turn(legal)]
        if view.phase == phases.CHOOSING and (trip := self.game.state.under_way):
            memory = trip.encounter.explorer.memory(self.pack, Scope.ENCOUNTER)
            for line in describe_memory(self.pack, memory, "This encounter's "):
                self.terminal.show(line)
        # The paragraph has been read out already.
        question = describe_question(view, self.names).rpartition("\n")[2]
        options = [(self._label(action), action) for action in legal]
        return [self.terminal.choose(f"{self.deciding.name}: {question}", options)]

    def play(self, action: Action) -> None:
        self._teller.play(action)

    def introduce(self) -> None:
        if self.people:
            self.show_board()
        self._teller.begin()

    def show_board(self) -> None:
        view = self.game.view
        self.terminal.show(f"\n{describe_view(self.pack, view, self.names)}")
        slots = ", ".join(map(str, view.board.points))
        self.terminal.show(f"From the left, each good on a track scores {slots}.\n")

    def conclude(self) -> None:
        show, scores, players = (
            self.terminal.show,
            self.game.score_details(),
            self.game.view.players,
        )
        if self.game.halted_by:
            show("The book has stopped the game early: `playproof check` shows how to mend it.")
        head = ("", "Track", "Buildings", "Cards", "Reputation", "Rank bonus", "Total")
        rows = [
            (name, s.track, s.buildings, s.cards, s.reputation_space, s.reputation_place, s.total)
            for name, s in zip(self.names, scores, strict=True)
        ]
        self.terminal.columns([head, *rows])
        show()
        for player in players:
            show(f"  {self.names[player.seat]}: {self._sources_of_points(player)}")
        best = max(score.total for score in scores)
        winners = [name for name, score in zip(self.names, scores, strict=True) if score.wins]
        if sum(score.total == best for score in scores) > 1:
            show("\nA tie goes to the most coins, then villagers, then buildings.")
        show(f"\n{who_wins(winners)} with {counted(best, 'point')}.", bold=True)

    def _ask_turn(self, legal: Sequence[Action]) -> Action:
        entries: list[tuple[str, list[Action]]] = []
        for verb, label in _TURN_MENU.items():
            alike = [action for action in legal if action.verb == verb]
            free = " (free action)" if verb in _FREE else ""
            if label and alike:
                entries.append((label + free, alike))
            else:
                entries += [(self._label(action) + free, [action]) for action in alike]
        question = f"{self.deciding.name}: {describe_question(self.game.view, self.names)}"
        while True:
            alike = self.terminal.choose(question, entries)
            if not _TURN_MENU[alike[0].verb]:
                return alike[0]
            options: list[tuple[str, Action | None]] = [(self._label(one), one) for one in alike]
            if chosen := self.terminal.choose("Which one?", [*options, ("Go back", None)]):
                return chosen

    def _label(self, action: Action) -> str:
        view = self.game.view
        label = describe_action(view, action, self.names)
        if action.verb == verbs.BUILD:
            return f"{ROWS[view.offers[action.index].row]}: {label.removeprefix('Build ')}"
        if action.verb in (verbs.PLACE, verbs.HARVEST_TO_TRACK):
            good = action.index if action.verb == verbs.PLACE else view.me.crops[action.index].good
            track = view.me.track
            slot = track.index(good) if good in track else len(track)
            return f"{label}, for {counted(view.board.points[slot], 'point')}"
        return label

    def _show_village(self) -> None:
        view, show = self.game.view, self.terminal.show
        scores = self.game.scores()
        for player in view.players:
            if player is not view.me:
                state = "passed" if player.has_passed else f"{player.count_in(READY)} ready"
                show(
                    f"{self.names[player.seat]}: {counted(scores[player.seat], 'point')}, "
                    f"{counted(player.holding[COINS], 'coin')}, {state}"
                )
        for line in describe_memory(self.pack, view.memory, "The world's "):
            show(line)
        first, *rest = describe_village(self.pack, view, view.me)
        points = counted(scores[view.seat], "point")
        show(f"{self.deciding.name}: {points}, {first}", colour="green")
        for line in rest:
            show(f"  {line}", colour="green")

    def _sources_of_points(self, player: Player) -> str:
        sheet = sheet_of(player)
        slots = zip(player.track, self.game.view.board.points, strict=False)
        track = [f"{player.placed[good]} {THINGS[good]} × {points}" for good, points in slots]
        cards = [
            f"{building.name} {points}"
            for building in sheet.buildings
            if (points := card_points(building, sheet))
        ]
        if sheet.manual_points:
            cards.append(f"the book's instructions by hand {sheet.manual_points}")
        return (
            f"track {', '.join(track) or 'empty'}; "
            f"{counted(len(sheet.buildings), 'building')} at 1 each; "
            f"cards {', '.join(cards) or 'none'}; reputation {player.holding[REPUTATION]}"
        )
