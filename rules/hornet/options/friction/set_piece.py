"""F.1 to F.5 as the scenario that they were printed for: average pilots surprise a formation led by an ace."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.flaws import Flaw, unknown_in
from rules.core.prose import listed, signed
from rules.hornet.model.cards import TargetCard
from rules.hornet.model.consistency import cards_in
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Setup, Sortie
from rules.hornet.model.vocabulary import MissionType
from rules.hornet.options.friction.events import FormationMet
from rules.hornet.options.friction.formations import Flier
from rules.hornet.options.friction.tables import SetPiece, set_pieces


def stage(piece: SetPiece, setup: Setup) -> None:
    """F.1: every aviator flies as a regular. The scenario is fought by day, and has no cards to draw."""
    setup.aviators = [replace(aviator, air=piece.air) for aviator in setup.aviators]
    setup.briefing = setup.briefing.model_copy(update={"special": 0, "night": False})
    setup.steps = piece.steps


def briefing_note(piece: SetPiece) -> str:
    leader, *others = (f"a {pilot}" for pilot in piece.pilots)
    enemy = f"{leader} leading {listed(others)}" if others else leader
    late = f" One more may join from Step {piece.late_from}." * (piece.late_from <= piece.steps)
    return (
        f"You will surprise {enemy}. Everyone flies at air {signed(piece.air)}, for {piece.steps} Steps.{late} "
        "Guns can jam, and engines fail."
    )


def form_up(sortie: Sortie, piece: SetPiece) -> dict[int, Flier]:
    """F.1, F.2: the first fighters take the printed pilots, and are one formation."""
    fighters = [mig for mig in sortie.mission.fight.migs if not mig.type.strike]
    flown = list(zip(fighters, piece.pilots, strict=False))
    if flown:
        sortie.record(FormationMet([(mig.who, pilot) for mig, pilot in flown]))
    return {mig.number: Flier(pilot, mig.style, fighters[0].number) for mig, pilot in flown}


def flaws(content: BaseContent) -> Iterator[Flaw]:
    for place, target in cards_in(content, TargetCard):
        if target.set_piece is None:
            continue
        yield from unknown_in((*place, "set_piece"), target.set_piece, ("set_pieces",), set_pieces(content))
        if target.type is not MissionType.SWEEP:
            yield Flaw((*place, "set_piece"), 'A set piece is fought in the air. Give it type = "fighter sweep".')
