"""Loading of an agent by name or directory. Only agents with a network import torch."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from wixoss_env import Agent
from wixoss_env.agent import BOTS, BotAgent

from .search.ismcts import IsmctsAgent

if TYPE_CHECKING:
    from .policy_agent import PolicyAgent

AGENT_NAMES = (*BOTS, "ismcts", "ismcts:PLAYOUTS", "policy", "champion")


def load_agent(agent: str | os.PathLike[str]) -> Agent:
    """Load a built-in agent by name, or a model by directory (`./policy` if so named)."""
    match agent.split(":") if isinstance(agent, str) else None:
        case [name] if name in BOTS:
            return BotAgent(BOTS[name])
        case ["ismcts"]:
            return IsmctsAgent()
        case ["ismcts", playouts] if playouts.isdecimal():
            return IsmctsAgent(int(playouts))
        case ["policy"]:
            return _load_policy()
        case ["champion"]:
            from .search.champion import ChampionAgent  # noqa: PLC0415

            return ChampionAgent(_load_policy())
    if agent and Path(agent).is_dir():
        return _load_policy(agent)
    raise ValueError(
        f"agent {os.fspath(agent)!r} is neither a model directory "
        f"nor one of {', '.join(AGENT_NAMES)}"
    )


def _load_policy(*directory: str | os.PathLike[str]) -> "PolicyAgent":
    from .policy_agent import PolicyAgent  # noqa: PLC0415

    return PolicyAgent.load(*directory)
