"""`wixoss fuzz`: random games, with invariants checked at every decision."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from wixoss_env.fuzzing import FuzzReport

DEFAULT_GAMES = 100_000
MAX_PRINTED_FAILURES = 10


def _replay_game(seed: int, game_index: int, card: str | None, as_json: bool) -> bool:
    from wixoss_env.fuzzing import replay

    replayed = replay(seed, game_index, card)
    if as_json:
        failure_count = int(replayed.failure is not None)
        print(json.dumps({"games": 1, "failures": failure_count, "actions": replayed.actions}))
    else:
        for line in replayed.iterate_transcript():
            print(line)
        print(f"Failure in {replayed.failure}" if replayed.failure else "No failure.")
    return replayed.failure is not None


def _print_report(report: "FuzzReport", as_json: bool) -> None:
    from wixoss_env import BUNDLED_DECKS
    from wixoss_env.cards.text.ability_text import describe_ability

    counts = dict(report.counts, bundled_pairs=len(report.pairs))
    counts["abilities"] = len(report.list_abilities())
    failures = report.failures[:MAX_PRINTED_FAILURES]
    uncovered = [
        {
            "card": card.number,
            "name": card.name,
            "ability": f"Playing it ({card.summary})"
            if ability is card.play
            else describe_ability(ability),
        }
        for card, ability in report.never_fired()
    ]
    if as_json:
        reproductions = [
            {"problem": str(failure), "command": failure.command} for failure in failures
        ]
        details = {"seed": report.seed, "reproductions": reproductions, "never_fired": uncovered}
        print(json.dumps(counts | details))
        return
    print(f"Abilities that never fired: {len(uncovered):,} of {counts['abilities']:,}")
    for row in uncovered:
        print("  {card} {name}: {ability}".format(**row))
    for failure in failures:
        print(f"Failure in {failure}\n  {failure.command}")
    summary = "{games:,} games, {turns:,} turns, {decisions:,} checked decisions: "
    summary += "{failures:,} failures. "
    if report.cards is None:
        summary += (
            "{turn_limits:,} games reached the turn limit and {endless_turns:,} had an endless "
            "turn. {bundled_pairs} of the {pairs} pairs of bundled decks met. "
        )
    print(summary.format(pairs=len(BUNDLED_DECKS) ** 2, **counts) + f"Seed {report.seed}.")


def register(app: typer.Typer) -> None:
    @app.command()
    def fuzz(
        games: Annotated[
            int | None, typer.Option(help=f"The number of games; {DEFAULT_GAMES:,} by default.")
        ] = None,
        targeted: Annotated[
            bool, typer.Option("--targeted", help="Play around each ability until it fires.")
        ] = False,
        cards: Annotated[
            list[str] | None,
            typer.Option("--card", metavar="NUMBER", help="Target only this card; repeatable."),
        ] = None,
        setups: Annotated[
            int | None, typer.Option(help="The most pairs of decks for one targeted ability.")
        ] = None,
        seed: Annotated[int, typer.Option(help="Seeds the decks and every game.")] = 0,
        replay: Annotated[
            int | None,
            typer.Option(metavar="GAME", help="Print the transcript of this game index."),
        ] = None,
        threads: Annotated[int | None, typer.Option(help="By default, one per core.")] = None,
        ray: Annotated[
            str | None, typer.Option(metavar="ADDRESS", help="Run on this Ray cluster.")
        ] = None,
        as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
    ) -> None:
        """Check the rules in random games. The exit status is 1 if any fails."""
        from wixoss_env import fuzzing
        from wixoss_env.fuzzing.targeted.runner import DEFAULT_SETUP_COUNT

        targeted = targeted or bool(cards) or setups is not None
        if targeted and games is not None:
            raise ValueError("--games does not apply to a targeted run; use --setups")
        if replay is not None:
            if targeted and len(cards or ()) != 1:
                raise ValueError("--replay of a targeted game needs exactly one --card")
            raise typer.Exit(int(_replay_game(seed, replay, cards[0] if cards else None, as_json)))
        if targeted:
            setups = DEFAULT_SETUP_COUNT if setups is None else setups
            report = fuzzing.fuzz_abilities(
                cards or None, seed, setups=setups, threads=threads, ray=ray, progress=True
            )
        else:
            games = DEFAULT_GAMES if games is None else games
            report = fuzzing.fuzz(games, seed, threads=threads, ray=ray, progress=True)
        _print_report(report, as_json)
        raise typer.Exit(int(bool(report.failures)))
