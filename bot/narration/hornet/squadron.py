"""§2.2: the squadron, and one aviator's card and record."""

from collections.abc import Iterator

from bot.narration.hornet import vocabulary
from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import escape
from bot.narration.people import ours
from rules.core.prose import capital, counted, listed, signed
from rules.hornet.content import Content
from rules.hornet.model.squadron import Career, Jet, Squadron
from rules.hornet.model.wording import ratings


def readiness(squadron: Squadron) -> Line:
    fit = [career for career in squadron.aviators if career.fit]
    shaken = sum(career.shaken for career in fit)
    aviators = counted(len(fit), "aviator") + (f" ({shaken} Shaken)" if shaken else "")
    hornets = counted(sum(jet.ready for jet in squadron.jets), "Hornet")
    return Line(f"**Ready** {aviators} and {hornets}", Weight.VITAL)


def roster(squadron: Squadron) -> list[Passage]:
    aviators = [Line(_roster_line(career), Weight.NOTABLE, escape(career.biography)) for career in squadron.serving]
    return [[readiness(squadron)], aviators, list(_absences(squadron))]


def record(content: Content, career: Career) -> list[Passage]:
    status = Line(capital(", ".join(_troubles(career)) or "fit to fly") + ".")
    card = [
        Line(f"**Steady** {ratings(career.steady_side)}"),
        Line(f"**Shaken** {ratings(career.shaken_side)}"),
    ]
    if career.air_marker or career.ground_marker:
        card.append(Line(f"**Now, with markers** {ratings(career.as_aviator())}"))
    tally = [
        counted(career.missions, "mission"),
        counted(career.kills, "kill"),
        f"{vocabulary.hits(career.target_hits)} on Targets",
    ]
    if career.times_shot_down:
        tally.append(f"{counted(career.times_shot_down, 'Hornet')} lost")
    careers = content.careers
    return [
        [Line(f"*{escape(career.biography)}*"), status] if career.biography else [status],
        card,
        [
            Line(f"**Record** {', '.join(tally)}"),
            _experience("Air-to-air", career.air_experience, career.air_marker, careers.air_markers),
            _experience("Air-to-ground", career.ground_experience, career.ground_marker, careers.ground_markers),
        ],
    ]


def _experience(skill: str, experience: int, marker: int, needed: tuple[int, ...]) -> Line:
    notes = [f"{experience} experience"]
    if marker:
        notes.append(f"holds the {signed(marker)} marker")
    if marker < len(needed):
        notes.append(f"{signed(marker + 1)} marker at {needed[marker]}")
    return Line(f"**{skill}** {', '.join(notes)}")


def _troubles(career: Career) -> list[str]:
    if career.lost:
        return [career.lost.value]
    troubles = ["Shaken"] * career.shaken
    if career.grounded:
        troubles.append(f"grounded for {vocabulary.missions(career.grounded)}")
    elif career.in_a_row:
        troubles.append(f"flew the last {vocabulary.missions(career.in_a_row)}".replace(" 1 ", " "))
    return troubles


def _roster_line(career: Career) -> str:
    return " · ".join([f"{ours(career.who)} {ratings(career.as_aviator())}", *_troubles(career)])


def _absences(squadron: Squadron) -> Iterator[Line]:
    if hangar := [_wait(jet) for jet in squadron.jets if jet.out_for and not jet.lost]:
        yield Line(f"🔧 Hornets in the hangar: {', '.join(hangar)}", Weight.VITAL)
    if wrecks := [_wait(jet) for jet in squadron.jets if jet.lost]:
        yield Line(f"Hornets lost, with the wait for a new one: {', '.join(wrecks)}", Weight.VITAL)
    if lost := [f"{ours(career.who)} ({career.lost})" for career in squadron.aviators if career.lost]:
        yield Line(f"🕯️ Did not come home: {listed(lost)}")
    if squadron.replacements:
        soonest = vocabulary.missions(min(squadron.replacements))
        yield Line(f"{counted(len(squadron.replacements), 'new aviator')} on the way, the first in {soonest}")


def _wait(jet: Jet) -> str:
    return f"{jet.number} ({vocabulary.missions(jet.out_for)})"
