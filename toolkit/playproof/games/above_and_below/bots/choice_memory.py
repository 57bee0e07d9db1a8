"""What a bot remembers of the book's choices, so that it can find its way out of a maze."""

from ..engine.pieces import Option, Scene


class ChoiceMemory:
    def __init__(self) -> None:
        # Where each option led the last time. None is out of the cave.
        self.leads: dict[Option, Scene | None] = {}
        self.open_at: dict[Scene, list[Option]] = {}
        # In the encounter under way.
        self.met: set[Scene] = set()
        self.last: Option | None = None
        self.has_circled = False

    def arrive(self, scene: Scene, options: list[Option]) -> None:
        if self.last is not None:
            self.leads[self.last] = scene
        self.open_at[scene] = options
        self.has_circled = self.has_circled or scene in self.met
        self.met.add(scene)

    def come_home(self) -> None:
        if self.last is not None:
            self.leads[self.last] = None
            self.last, self.has_circled = None, False
            self.met.clear()

    def way_out(self, scene: Scene) -> Option | None:
        """The first step towards the nearest option that led out, or has not been tried."""
        ways = [(option, option) for option in self.open_at[scene]]
        seen, place = {scene}, 0
        while place < len(ways):
            first, option = ways[place]
            following = self.leads.get(option)
            if following is None:
                return first
            if following not in seen:
                seen.add(following)
                ways += [(first, further) for further in self.open_at[following]]
            place += 1
        return None
