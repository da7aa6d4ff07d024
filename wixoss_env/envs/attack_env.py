"""The environment whose episode is one attack phase."""

from .attack_batch import AttackBatch
from .game_env import WixossEnv, WixossVectorEnv


class WixossAttackEnv(WixossEnv):
    """One attack phase of WIXOSS, as the attacker, against a defender that the environment plays.

    ## Actions and observations
    Those of `WixossEnv`, so one policy can play both.

    ## Rewards
    +1 for winning this turn, `crush_reward` for each Life Cloth crushed, and -1 for losing, as an
    illegal action does. The mean return is the solver's `lethal + crush_reward * crushed`.

    ## Start
    One of `positions`, or `reset(options={"position": path_or_mapping})`. Cards hidden from the
    attacker are resampled at each reset.

    ## End
    Terminated when the turn or the game ends. `info["is_success"]` says whether it was lethal.

    ## Arguments
    - `positions`: what `attack_phases` returns, or a position or `Game`, or a list of them. By
      default, the attack phases of 1,000 games between heuristic players.
    - `deck`, `opponent_deck`: the attacker's and the defender's in those default games. Passing
      either together with `positions` raises `ValueError`.
    - `opponent`: the defender, as a built-in name, a saved model's directory or an `Agent`.
    - `crush_reward`: 0.1 by default.
    - `strict`: raise on an illegal action and leave the game as it was.

    Each is also an attribute that can be assigned. `positions` and the decks apply from the next
    episode, and the others from the next step.

    ## Versions
    - v0: the first.
    """

    batch_type = AttackBatch


class WixossAttackVectorEnv(WixossVectorEnv):
    """`WixossAttackEnv` for many phases at once. See `WixossVectorEnv` for its other arguments."""

    batch_type = AttackBatch
