"""§14.0: the Pilot Check and the Hornet Check. The procedures are house rules."""

from collections.abc import Iterator

from rules.core.rolls import Term
from rules.hornet.model import events
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import RollKind
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.squadron import Career, Jet, Squadron
from rules.hornet.model.vocabulary import Condition, Fate


def pilot_check_modifiers(content: BaseContent, mission: Mission, hornet: Hornet) -> Iterator[Term]:
    tables, briefing = content.pilot_check, mission.setup.briefing
    yield "Cool", hornet.aviator.cool
    yield f"{briefing.range} range", tables.range.get(briefing.range, 0)
    if briefing.night:
        yield "night", tables.night
    yield "missions in a row", hornet.aviator.in_a_row * tables.per_mission_in_a_row
    if hornet.damaged:
        yield "damaged", tables.damaged
    elif hornet.close_call:
        yield "Near Miss", tables.close_call
    yield from mission.card_modifiers(RollKind.PILOT_CHECK)


def check_pilots(sortie: Sortie, squadron: Squadron) -> None:
    flown = {hornet.aviator.id: hornet for hornet in sortie.mission.hornets}
    for career in squadron.serving:
        if hornet := flown.get(career.id):
            career.in_a_row += 1
            if hornet.fate is None:
                _check_pilot(sortie, career, hornet)
            else:
                _meet_fate(sortie.content, squadron, career, hornet.fate)
        else:
            _rest(sortie, career)


def _check_pilot(sortie: Sortie, career: Career, hornet: Hornet) -> None:
    """One Pilot Check. Failing it makes an aviator Shaken, or grounds one who already is. Passing cures nothing."""
    tables = sortie.content.pilot_check
    modifiers = pilot_check_modifiers(sortie.content, sortie.mission, hornet)
    roll = sortie.roll("pilot check", "14.0", modifiers, tables.needed)
    if not roll.made and career.shaken:
        career.grounded = tables.grounded
    if sortie.recorded:
        sortie.record(events.PilotChecked(career.who, roll, career.shaken, career.grounded))
    if not roll.made:
        career.shaken = True


def _meet_fate(content: BaseContent, squadron: Squadron, career: Career, fate: Fate) -> None:
    career.times_shot_down += 1
    if fate in (Fate.KILLED, Fate.CAPTURED):
        career.lost = fate
        squadron.replacements.append(content.careers.new_aviator)
        return
    career.shaken = True
    if fate is Fate.WOUNDED:
        career.grounded = content.pilot_check.wounded


def _rest(sortie: Sortie, career: Career) -> None:
    """An aviator sits the mission out, and rolls to recover if he is Shaken."""
    career.in_a_row = 0
    career.grounded = max(0, career.grounded - 1)
    if career.shaken:
        cool = ("Cool", career.shaken_side.cool)
        roll = sortie.roll("rest", "14.0", [cool], sortie.content.pilot_check.recovery)
        career.shaken = not roll.made
        sortie.record(events.PilotRested(career.who, roll))


def check_hornets(sortie: Sortie, squadron: Squadron) -> None:
    flown = {hornet.number: hornet for hornet in sortie.mission.hornets}
    for jet in squadron.jets:
        hornet = flown.get(jet.number)
        if hornet is None:
            _maintain(sortie, jet)
            continue
        if hornet.condition is Condition.DESTROYED:
            jet.lost, jet.out_for = True, sortie.content.careers.new_hornet
        elif hornet.damaged:
            jet.out_for = hornet.repairs
        else:
            _check_hornet(sortie, jet)
        jet.missions += 1
        jet.in_a_row += 1


def _check_hornet(sortie: Sortie, jet: Jet) -> None:
    tables, briefing = sortie.content.hornet_check, sortie.mission.setup.briefing
    modifiers = [
        (f"{briefing.range} range", tables.range.get(briefing.range, 0)),
        ("missions in a row", jet.in_a_row * tables.per_mission_in_a_row),
        *sortie.mission.card_modifiers(RollKind.HORNET_CHECK),
    ]
    roll = sortie.roll("hornet check", "14.0", modifiers, tables.needed)
    jet.out_for = 0 if roll.made else tables.repair
    if sortie.recorded:
        sortie.record(events.HornetChecked(jet.number, roll, jet.out_for))


def _maintain(sortie: Sortie, jet: Jet) -> None:
    jet.in_a_row = 0
    if jet.ready:
        return
    jet.out_for = max(0, jet.out_for - 1)
    if not jet.out_for:
        sortie.record(events.HornetReturned(jet.number, replacement=jet.lost))
        jet.restore()
