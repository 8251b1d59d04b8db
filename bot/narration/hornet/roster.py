"""§2.2: the squadron, and one aviator's card and record."""

from collections.abc import Iterator

from bot.narration.beats import Beat, Passage, Weight
from bot.narration.hornet import words
from bot.narration.people import ours
from rules.core.prose import capital, counted, listed, signed
from rules.hornet.content import Content
from rules.hornet.model.squadron import Career, Jet, Squadron
from rules.hornet.model.wording import ratings


def readiness(squadron: Squadron) -> Beat:
    fit = [career for career in squadron.aviators if career.fit]
    shaken = sum(career.shaken for career in fit)
    aviators = counted(len(fit), "aviator") + (f" ({shaken} Shaken)" if shaken else "")
    hornets = counted(sum(jet.ready for jet in squadron.jets), "Hornet")
    return Beat(f"**Ready** {aviators} and {hornets}", Weight.VITAL)


def roster(squadron: Squadron) -> list[Passage]:
    aviators = [Beat(_roster_line(career), Weight.NOTABLE) for career in squadron.serving]
    return [[readiness(squadron)], aviators, list(_absences(squadron))]


def record(content: Content, career: Career) -> list[Passage]:
    status = Beat(capital(", ".join(_troubles(career)) or "fit to fly") + ".")
    card = [
        Beat(f"**Steady** {ratings(career.steady_side)}"),
        Beat(f"**Shaken** {ratings(career.shaken_side)}"),
    ]
    if career.air_marker or career.ground_marker:
        card.append(Beat(f"**Now, with markers** {ratings(career.as_aviator())}"))
    tally = [
        counted(career.missions, "mission"),
        counted(career.kills, "kill"),
        f"{words.hits(career.target_hits)} on Targets",
    ]
    if career.times_shot_down:
        tally.append(f"{counted(career.times_shot_down, 'Hornet')} lost")
    careers = content.careers
    return [
        [status],
        card,
        [
            Beat(f"**Record** {', '.join(tally)}"),
            _experience("Air-to-air", career.air_experience, career.air_marker, careers.air_markers),
            _experience("Air-to-ground", career.ground_experience, career.ground_marker, careers.ground_markers),
        ],
    ]


def _experience(skill: str, experience: int, marker: int, needed: tuple[int, ...]) -> Beat:
    notes = [f"{experience} experience"]
    if marker:
        notes.append(f"holds the {signed(marker)} marker")
    if marker < len(needed):
        notes.append(f"{signed(marker + 1)} marker at {needed[marker]}")
    return Beat(f"**{skill}** {', '.join(notes)}")


def _troubles(career: Career) -> list[str]:
    if career.lost:
        return [career.lost.value]
    troubles = ["Shaken"] * career.shaken
    if career.grounded:
        troubles.append(f"grounded for {words.missions(career.grounded)}")
    elif career.in_a_row:
        troubles.append(f"flew the last {words.missions(career.in_a_row)}".replace(" 1 ", " "))
    return troubles


def _roster_line(career: Career) -> str:
    return " · ".join([f"{ours(career.who)} {ratings(career.as_aviator())}", *_troubles(career)])


def _absences(squadron: Squadron) -> Iterator[Beat]:
    if hangar := [_wait(jet) for jet in squadron.jets if jet.out_for and not jet.lost]:
        yield Beat(f"🔧 Hornets in the hangar: {', '.join(hangar)}", Weight.VITAL)
    if wrecks := [_wait(jet) for jet in squadron.jets if jet.lost]:
        yield Beat(f"Hornets lost, with the wait for a new one: {', '.join(wrecks)}", Weight.VITAL)
    if lost := [f"{ours(career.who)} ({career.lost})" for career in squadron.aviators if career.lost]:
        yield Beat(f"🕯️ Did not come home: {listed(lost)}")
    if squadron.replacements:
        soonest = words.missions(min(squadron.replacements))
        yield Beat(f"{counted(len(squadron.replacements), 'new aviator')} on the way, the first in {soonest}")


def _wait(jet: Jet) -> str:
    return f"{jet.number} ({words.missions(jet.out_for)})"
