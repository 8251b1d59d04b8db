"""SCORING, NATO MORALE."""

from collections.abc import Iterator

from rules.atlantic.tables import VictoryTables
from rules.atlantic.theatre import Theatre
from rules.atlantic.vocabulary import ISLANDS, BaseId, Side
from rules.core.scores import Award, Rung


def britain_is_short(theatre: Theatre) -> bool:
    """NATO MORALE 2: whether Scapa Flow has too few supplies or too few troops."""
    tables, base = theatre.card.victory, theatre.war.bases[BaseId.SCAPA_FLOW]
    hungry = base.supplies[Side.NATO] < tables.least_supplies
    return hungry or base.troops[Side.NATO] * tables.company < tables.least_troops


def sinkings(theatre: Theatre, by: Side) -> int:
    """SCORING 1: the Victory Points for the ships that a side has sunk."""
    return sum(theatre.worth(ship) for ship in theatre.war.sunk if theatre.group(ship).side is not by)


def account(theatre: Theatre) -> Iterator[Award]:
    """The score if the war ended now. Soviet points are negative."""
    tables, war = theatre.card.victory, theatre.war
    yield Award("Ships sunk", sinkings(theatre, Side.NATO))
    yield Award("Ships lost", -sinkings(theatre, Side.SOVIET))
    yield Award("Cargo landed", war.delivered)
    yield Award("Their emergency reserves", war.penalties[Side.SOVIET])
    yield Award("Our emergency reserves", -war.penalties[Side.NATO])
    yield Award("Soviet head start", -theatre.scenario.head_start)
    for key in ISLANDS:
        yield Award(key.label, tables.island if war.bases[key].holder is Side.NATO else -tables.island)
    if war.morale is not None:
        yield Award("Morale", war.morale * tables.morale_point if war.morale else -tables.no_morale)


def score(theatre: Theatre) -> int:
    return sum(award.points for award in account(theatre))


def result(tables: VictoryTables, points: int) -> str:
    """SCORING 5: the name of the result, as NATO sees it."""
    for name, least in (
        ("Decisive", tables.decisive),
        ("Substantive", tables.substantive),
        ("Marginal", tables.marginal),
    ):
        if abs(points) >= least:
            return f"{name} {'Victory' if points > 0 else 'Defeat'}"
    return "Draw"


def ladder(tables: VictoryTables) -> list[Rung]:
    floors = (1 - tables.marginal, tables.marginal, tables.substantive, tables.decisive)
    return [Rung(result(tables, points), points, points >= tables.marginal) for points in floors]
