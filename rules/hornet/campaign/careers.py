"""§2.5, §17.0: experience, skill markers and new aviators. The procedures are house rules."""

from collections.abc import Sequence
from itertools import count
from typing import TypeVar

from rules.core.content import look_up
from rules.core.dice import Dice
from rules.core.events import Event, Who
from rules.core.prose import signed
from rules.core.rolls import Roll
from rules.core.scores import grade
from rules.hornet.model.cards import Ratings
from rules.hornet.model.content import BaseContent
from rules.hornet.model.events import AviatorRated, AviatorReported, SkillGained
from rules.hornet.model.mission import Sortie
from rules.hornet.model.squadron import Career, Squadron
from rules.hornet.model.vocabulary import Skill, Style

T = TypeVar("T", int, Style)


def gain_experience(sortie: Sortie, squadron: Squadron) -> None:
    tables = sortie.content.careers
    careers = {career.id: career for career in squadron.aviators}
    for hornet in sortie.mission.hornets:
        career = careers[hornet.aviator.id]
        career.missions += 1
        career.kills += hornet.kills
        career.target_hits += hornet.target_hits
        if career.lost:
            continue
        career.air_experience += hornet.kills * tables.kill + hornet.migs_damaged * tables.mig_damaged
        career.ground_experience += hornet.target_hits * tables.target_hit
        marker = grade(tables.air_markers, career.air_experience)
        if marker > career.air_marker:
            career.air_marker = marker
            sortie.record(SkillGained(career.who, Skill.AIR, marker))
        marker = grade(tables.ground_markers, career.ground_experience)
        if marker > career.ground_marker:
            career.ground_marker = marker
            sortie.record(SkillGained(career.who, Skill.GROUND, marker))


def receive_replacements(content: BaseContent, squadron: Squadron, dice: Dice, events: list[Event]) -> None:
    """New aviators whose wait is over join the squadron."""
    for _ in range(squadron.replacements.count(0)):
        squadron.replacements.remove(0)
        squadron.aviators.append(random_aviator(content, squadron, dice, events))
        events.append(AviatorReported(squadron.aviators[-1].who))


def random_aviator(content: BaseContent, squadron: Squadron, dice: Dice, events: list[Event]) -> Career:
    """§17.0: a new aviator, with a roll for each rating."""
    tables = content.random_aviators
    # Veterans bring their ids from an earlier campaign.
    ids = {career.id for career in squadron.aviators}
    serial = next(number for number in count(len(ids) + 1) if f"new.{number}" not in ids)
    taken = [career.call_sign.casefold() for career in squadron.aviators]
    call_signs = [call_sign for call_sign in tables.call_signs if call_sign.casefold() not in taken]
    # No card's id can hold a full stop.
    who = Who(f"new.{serial}", dice.pick("call sign", call_signs or [f"Nugget {serial}"]))

    def rate(rating: str, table: Sequence[T]) -> T:
        roll = Roll.of(dice.roll("new aviator"), "17.0")
        value = look_up(table, roll.total)
        events.append(AviatorRated(who, rating, roll, value.label if isinstance(value, Style) else signed(value)))
        return value

    steady = Ratings(
        style=rate("Style", tables.style),
        air=rate("air-to-air skill", tables.air),
        ground=rate("air-to-ground skill", tables.ground),
        cool=rate("Cool", tables.cool),
    )
    lowered = {rating: max(getattr(steady, rating) + tables.shaken, -20) for rating in ("air", "ground", "cool")}
    return Career(who.id, who.name, steady, steady.model_copy(update=lowered))
