"""One agent's win rate against another on the five starter decks, and CPU time per decision.

python benchmarks/ladder.py champion policy --games 400 --seed 1
"""

import time
from typing import Annotated

import typer
from numpy.typing import ArrayLike

from wixoss_agents.arena import match
from wixoss_agents.arena.tournament import DEFAULT_SHARD_SIZE
from wixoss_env import Decisions, load_agent


class TimedAgent:
    """Wraps an agent, and counts its decisions and their CPU time."""

    def __init__(self, name: str, games_at_once: int | None) -> None:
        self.name, self.agent = name, load_agent(name)
        self.games_at_once = games_at_once or getattr(
            self.agent, "games_at_once", DEFAULT_SHARD_SIZE
        )
        self.decisions, self.seconds = 0, 0.0

    def act(self, decisions: Decisions) -> ArrayLike:
        start = time.process_time()
        actions = self.agent.act(decisions)
        self.seconds += time.process_time() - start
        self.decisions += len(decisions)
        return actions


def main(
    agent: str,
    opponent: str,
    games: int = 200,
    seed: int = 0,
    at_once: Annotated[
        int | None, typer.Option(help="The batch size; 1 measures single-decision latency.")
    ] = None,
) -> None:
    first, second = TimedAgent(agent, at_once), TimedAgent(opponent, at_once)
    match(first.agent, "random", 1)  # Compiling is not timed.
    match(second.agent, "random", 1)
    result = match(first, second, games, seed=seed, progress="Playing")
    print(f"{first.name} against {second.name}: {result!r}, {result.count_outcomes()}")
    for timed in (first, second):
        milliseconds = 1000 * timed.seconds / timed.decisions
        print(f"{timed.name}: {milliseconds:.3g} CPU ms for each of {timed.decisions} decisions")


if __name__ == "__main__":
    typer.run(main)
