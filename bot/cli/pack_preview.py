"""What `pack check` can show of a good pack: its win rates, its map, and the names that pictures cannot draw."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from bot.campaigns.definition import GameDefinition
from bot.cli.host import fail
from images.kit.lettering import undrawable
from rules.core.packs.provenance import parts
from rules.simulation import Policy, Trial, random_policy, staff_policy

SEED = 1
"""As `simulate` has by default, so that the two agree."""
MAP = "theatre.png"
_DRAWN = ("name", "call_sign", "carrier", "squadron")


def _trial(definition: GameDefinition, campaign: str, policy: Policy = staff_policy) -> Trial:
    game = definition.ruleset, definition.advisor, definition.content
    return Trial(*game, campaign, policy, watched=False, skips_obvious_votes=policy is staff_policy)


def win_rates(definition: GameDefinition, campaign: str, runs: int) -> str:
    staff, chance = (
        sum(run.progress.won for run in _trial(definition, campaign, policy).runs(SEED, runs))
        for policy in (staff_policy, random_policy)
    )
    return f"{campaign}: the staff won {staff} of {runs} ({staff / runs:.0%}), and random play {chance / runs:.0%}"


def draw_map(definition: GameDefinition, campaign: str, file: Path) -> None:
    """The map as the crew sees it at their first vote."""
    game, _ = next(_trial(definition, campaign).positions(SEED))
    maps = [picture for picture in definition.narrator.map(game).pictures if picture.name == MAP]
    if not maps:
        fail(f"{campaign} is not played on a map, so there is none to draw.")
    try:
        file.write_bytes(maps[0].draw())
    except OSError as error:
        fail(f"Cannot write to {file}: {error.strerror}.")


def undrawable_names(value: object, prefix: str = "") -> Iterator[str]:
    for step, inner in parts(value).items():
        if isinstance(inner, BaseModel | dict | tuple):
            yield from undrawable_names(inner, f"{prefix}{step}.")
        elif step in _DRAWN and isinstance(inner, str) and (letters := undrawable(inner)):
            yield f'Note: pictures cannot draw "{letters}", so they show a stand-in for {prefix}{step}'
