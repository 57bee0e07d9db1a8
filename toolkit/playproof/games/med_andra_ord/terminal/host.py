"""Med andra ord at the terminal."""

from collections.abc import Sequence
from functools import partial

from playproof.diagnostics.wording import counted, listed, quoted
from playproof.play.playtest import BotMaker, find_bot
from playproof.terminal.host import Host, who_wins
from playproof.terminal.screen import Terminal
from playproof.terminal.seats import Seat

from .. import bots
from ..balance import USUAL_PLAYERS
from ..engine import actions
from ..engine.actions import Action, Move
from ..engine.game import IDLE_ROUNDS, PLAYERS, Ending, WordGame
from ..engine.view import Phase
from ..model.difficulty import with_difficulties
from ..model.pack import WordPack
from .turn import LiveTurn

_ON_THE_CLOCK = (Phase.DESCRIBING, Phase.HORNS)
_LONGEST_BAR = 30
_ENDINGS = {
    Ending.ROW_FILLED: "A row is full.",
    Ending.OUT_OF_WORDS: "The words have run out, so the longest row wins.",
    Ending.CALLED_OFF: f"No word was won in {IDLE_ROUNDS} rounds, so the longest row wins.",
}


class WordsHost(Host[WordPack, Action]):
    GAME = "Med andra ord"
    PLAYERS = PLAYERS
    USUAL_PLAYERS = USUAL_PLAYERS
    BOTS = tuple(bots.BOTS)
    HELP = (
        "Be the first team to fill its row. One player describes a word without using any part of "
        "it, and the team guesses against the clock. There is no skipping. A thief takes a rival's "
        "token; Robin Hood moves two from the leaders to the last team.\n"
        "Bots understand no language. As describers they give hints about the spelling. As "
        "guessers they get a word by chance, more often an easy one, at each new clue.\n\n"
        "While the clock runs:\n"
        "  horn NAME    a rival sounds the horn, to answer if the team fails\n"
        "  point        have the first horn answer now, where the pack's rules allow it\n"
        "  foul         the describer has said a forbidden word aloud"
    )

    game: WordGame

    def __init__(
        self, pack: WordPack, seats: Sequence[Seat], seed: int, terminal: Terminal
    ) -> None:
        super().__init__(with_difficulties(pack), seats, seed, terminal)
        self.game = WordGame(self.pack, len(seats), seed)
        self._turn = LiveTurn(self, self.game)

    def bot_maker(self, name: str) -> BotMaker:
        standard = partial(bots.StandardBot, assumed=self.pack.simulation)
        return find_bot(name, bots.BOTS | {"standard": standard})

    def is_for_people(self) -> bool:
        """People's guesses decide how a bot's describing goes."""
        is_guessed_at = self.game.phase in (Phase.READY, Phase.DESCRIBING) and self._turn.guessers
        return bool(is_guessed_at) or super().is_for_people()

    def saved_form(self, action: Action) -> str:
        details = {
            Move.GUESS: [action.seconds],
            Move.TALK: [action.seconds],
            Move.POINT: [action.seat + 1],
            Move.STEAL: [action.giver + 1],
            Move.GIVE: [action.giver + 1, action.taker + 1],
        }
        return " ".join([action.move.value, *map(str, details.get(action.move, []))])

    def ask(self) -> Sequence[Action]:
        match self.game.phase:
            case Phase.READY:
                self._turn.get_ready()
                return [actions.TURN_HOURGLASS]
            case Phase.DESCRIBING:
                return [self._turn.run_clock()]
            case Phase.HORNS:
                return [self._turn.horn_of(self.game.current_player)]
            case Phase.ANSWERING:
                return [self._turn.hear_answer()]
        legal = self.game.legal_actions()
        if len(legal) == 1:
            return legal
        options = [(str(action).capitalize(), action) for action in legal]
        return [self.terminal.choose(f"{self.deciding.name}: The clock waits for you.", options)]

    def play(self, action: Action) -> None:
        game = self.game
        phase, turn, word = game.phase, game.turn, self._word_in_hand
        was_bot_describing = self._turn.guessers and self.seats[game.describer].bot
        thieves, robin_hoods = game.thieves_drawn, game.robin_hoods_drawn
        if event := self._event(action):
            self._tell(event, "green" if action.move is Move.GUESS else None)
        game.apply(action)
        if game.thieves_drawn > thieves and game.phase is not Phase.THIEF:
            self._tell("A thief is drawn, and finds nothing to take.")
        if game.robin_hoods_drawn > robin_hoods:
            self._tell("Robin Hood is drawn, and waits for the end of the turn.")
        was_stuck = phase is Phase.HORNS or action.move is Move.TALK
        if was_stuck and game.phase not in _ON_THE_CLOCK:
            is_told = was_bot_describing and game.phase is not Phase.ANSWERING
            self._tell(f"Time is up. It was {word}." if is_told else "Time is up.", "yellow")
        if game.turn != turn:
            self.terminal.hand_back()
            self._announce_turn()

    def introduce(self) -> None:
        rules = self.pack.rules
        self.terminal.say(
            f"The first team with {counted(rules.row_length, 'word')} wins. "
            f"A turn lasts {counted(rules.seconds, 'second')}."
        )
        self._announce_turn()

    def show_board(self) -> None:
        length = self.pack.rules.row_length
        bar = min(length, _LONGEST_BAR)
        for team, tokens in enumerate(self.game.row_lengths):
            filled = tokens * bar // length
            row = "●" * filled + "·" * (bar - filled)
            self.terminal.show(f"  Team {team + 1}  {row} {tokens:>2}  {self._members(team)}")

    def conclude(self) -> None:
        game, show = self.game, self.terminal.show
        assert game.ending is not None
        self.show_board()
        show()
        for team, row in enumerate(game.rows):
            words = ", ".join(self.pack.words[word].text for word in row)
            show(f"  Team {team + 1}: {words or 'no words'}")
        winners = [f"Team {team + 1} ({self._members(team)})" for team in game.winners]
        show(f"\n{_ENDINGS[game.ending]} {who_wins(winners)}.", bold=True)

    @property
    def _word_in_hand(self) -> str:
        held = self.game.in_hand
        return "" if held is None else quoted(self.pack.words[held].text)

    def _members(self, team: int) -> str:
        return listed(self.names[team :: self.game.teams])

    def _announce_turn(self) -> None:
        game = self.game
        self.terminal.heading(
            f"Team {game.team_on_turn + 1}: {self.names[game.describer]} describes"
        )
        self.show_board()

    def _tell(self, text: str, colour: str | None = None) -> None:
        self.tell(f"  {text}", colour=colour)

    def _event(self, action: Action) -> str:
        game, name = self.game, self.deciding.name
        word = self._word_in_hand
        team = f"team {game.team_on_turn + 1}"
        giver, taker = f"team {action.giver + 1}", f"team {action.taker + 1}"
        return {
            Move.GUESS: f"{word} is guessed.",
            Move.SLIP: f"{name} lets a forbidden word slip.",
            Move.POINT: f"The team points at {self.names[action.seat]}.",
            Move.SOUND_HORN: f"{name} sounds the horn.",
            Move.PROTEST: f"{name} protests, and takes the token.",
            Move.ANSWER_RIGHT: f"{name} answers {word}, and wins the token.",
            Move.ANSWER_WRONG: f"{name} misses {word}: {team} gets it, and any token as a forfeit.",
            Move.STEAL: f"A thief! {team.capitalize()} takes a token from {giver}.",
            Move.GIVE: f"Robin Hood takes from {giver}, and gives to {taker}.",
        }.get(action.move, "")
