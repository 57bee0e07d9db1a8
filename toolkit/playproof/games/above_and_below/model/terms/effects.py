"""The closed union of the effects of an outcome, and what they are lowered to."""

from typing import Final, TypeAlias, get_args

from ..core import Add, Choose
from .build import Build
from .clear_keywords import ClearKeywords
from .count import Count
from .gain import Gain
from .heal import Heal
from .injure import Injure
from .lose import Lose
from .manual import Manual
from .others import Others
from .payout import Payout
from .pick import Pick
from .recruit import Recruit
from .reset import Reset
from .set_keywords import SetKeywords

# In the order in which they apply.
Effect: TypeAlias = (
    Lose
    | Gain
    | Pick
    | Payout
    | Others
    | Injure
    | Heal
    | Recruit
    | Build
    | Manual
    | ClearKeywords
    | SetKeywords
    | Reset
    | Count
)
EFFECTS: Final[tuple[type[Effect], ...]] = get_args(Effect)

# An effect that depends on the board, or on the stake, has no simpler form and stands for itself.
Operation: TypeAlias = Add | Choose | Payout | Others | Injure | Heal | Recruit | Build | Manual
