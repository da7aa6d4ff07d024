"""Named indices of the action space, for `Scenario.choose`."""

from wixoss_env import Action
from wixoss_env.engine.vocabulary import LANES, Spot

YES, NO = Action.YES, Action.PASS
FIRST_OPTION, SECOND_OPTION = Action.OPTION, Action.OPTION + 1

# Field positions are relative to the player who decides.
MY_LANE = [Action.MY_SPOT + lane for lane in range(LANES)]
THEIR_LANE = [Action.THEIR_SPOT + lane for lane in range(LANES)]
THEIR_LRIG = Action.THEIR_SPOT + Spot.LRIG
