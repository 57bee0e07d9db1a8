"""Names for the values that a bot sees. They are public, and keep their values in every release."""

from playproof.games.de_mol.engine import actions as _mole
from playproof.games.de_mol.engine import view as _mole_view
from playproof.games.med_andra_ord.engine import actions as _words
from playproof.games.med_andra_ord.engine import view as _words_view

# Above and Below: things. NOTHING is the `for_sale` of a player who offers nothing.
NOTHING, COINS, CIDER, POTION, CAVE, REPUTATION = -1, 0, 1, 2, 3, 12
FRUIT, FISH, MUSHROOM, POT, ROPE, PAPER, ORE, AMETHYST = GOODS = range(4, 12)
# In a cost or a reward: a good of the player's choice.
ANY_GOOD = 13
# A villager's `area`.
READY, EXHAUSTED, INJURED, ON_CAVE = range(4)
# The `index` of a refresh.
HOUSES, OUTPOSTS = range(2)
# `view.phase`.
TURN, SENDING, HARVESTING, OFFERING, ANSWERING, CHOOSING, ROLLING = range(7)
PAYING, PICKING, INJURING, RESTING, SLEEPING, PLACING = range(7, 13)
HEALING, BUILDING = 14, 15
# `action.kind`.
PASS, EXPLORE, BUILD, TRAIN, HARVEST = "pass", "explore", "build", "train", "harvest"
LABOUR, PLACE, SELL, WITHDRAW, BUY = "labour", "place", "sell", "withdraw", "buy"
REFRESH, CASH, OFFER, ACCEPT, DECLINE = "refresh", "cash", "offer", "accept", "decline"
SEND, DONE, RECALL, CHOOSE, REROLL, BOOST = "send", "done", "recall", "choose", "reroll", "boost"
EXERT, PICK, INJURE, HEAL, WAKE, BED = "exert", "pick", "injure", "heal", "wake", "bed"
HARVEST_FOR_SALE, HARVEST_TO_TRACK = "harvest_for_sale", "harvest_to_track"

# De Mol: `view.phase`, and the classes of action.
MolePhase = _mole_view.Phase
Note, JokerVote, Argue, Back = _mole.Note, _mole.JokerVote, _mole.Argue, _mole.Back
Suspect, Lay, Pass, WordVote = _mole.Suspect, _mole.Lay, _mole.Pass, _mole.WordVote

# Med andra ord: `view.phase` and `action.move`.
WordsPhase = _words_view.Phase
Move = _words.Move
