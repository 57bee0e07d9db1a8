"""The closed union of the effects of an outcome, and what they are lowered to."""

from typing import Final, TypeAlias, get_args

from playproof.games.above_and_below.model.core import Add, Choose
from playproof.games.above_and_below.model.terms.clear_keywords import ClearKeywords
from playproof.games.above_and_below.model.terms.gain import Gain
from playproof.games.above_and_below.model.terms.injure import Injure
from playproof.games.above_and_below.model.terms.lose import Lose
from playproof.games.above_and_below.model.terms.pick import Pick
from playproof.games.above_and_below.model.terms.recruit import Recruit
from playproof.games.above_and_below.model.terms.set_keywords import SetKeywords

# In the order in which they apply.
Effect: TypeAlias = Lose | Gain | Pick | Injure | Recruit | ClearKeywords | SetKeywords
EFFECTS: Final[tuple[type[Effect], ...]] = get_args(Effect)

# An effect on the pieces of the board has no simpler form, and stands for itself.
Operation: TypeAlias = Add | Choose | Injure | Recruit
