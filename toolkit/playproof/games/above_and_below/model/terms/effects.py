"""The closed union of the effects of an outcome, and what they are lowered to."""

from typing import Final, TypeAlias, get_args

from ..core import Add, Choose
from .clear_keywords import ClearKeywords
from .gain import Gain
from .injure import Injure
from .lose import Lose
from .pick import Pick
from .recruit import Recruit
from .set_keywords import SetKeywords

# In the order in which they apply.
Effect: TypeAlias = Lose | Gain | Pick | Injure | Recruit | ClearKeywords | SetKeywords
EFFECTS: Final[tuple[type[Effect], ...]] = get_args(Effect)

# An effect on the pieces of the board has no simpler form, and stands for itself.
Operation: TypeAlias = Add | Choose | Injure | Recruit
