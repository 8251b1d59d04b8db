"""The state of a mission or the campaign in words, for those who cannot see the pictures."""

from collections.abc import Iterator, Sequence

from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape, small
from bot.narration.people import ours
from images.cthulhu.tactical_display import enemy_kinds
from rules.core.prose import counted, grouped, listed, signed, signed_count
from rules.cthulhu.campaign.briefing import hits_today
from rules.cthulhu.campaign.overlords import overlords_in_play
from rules.cthulhu.mission.enemy_attacks import HARMFUL
from rules.cthulhu.mission.scenes import pilot_view
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.cards import TargetCard
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.scene import Board, EntryView, FlierView, LogView, PilotView, Scene
from rules.cthulhu.model.tracks import infra_adjustment, intel_adjustment, recon_draws
from rules.cthulhu.model.vocabulary import Fate, Rank, Status
from rules.cthulhu.model.wording import (
    aircraft_name,
    defences,
    describe_all,
    enemy_facts,
    hits_or_objectives,
    load_tally,
    phobia_and_level,
    phobia_effect,
    progress,
    ratings,
    region,
    target_notes,
    target_rules,
    verdict,
)


def briefing(content: Content, scene: Scene) -> list[Passage]:
    target = content.targets[scene.target.id]
    orders = (
        f"Destroy {hits_or_objectives(target, scene.hits_needed)}"
        if target.objective
        else f"Score {hits_or_objectives(target, scene.hits_needed)}"
    )
    limits = f"with up to {target.aircraft} aircraft, in {counted(scene.turns, 'turn')}"
    lines = [
        *([Line(f"*{escape(target.text)}*", Weight.ROUTINE)] if target.text else []),
        Line(f"**{orders}** {limits}, for {target.points} VP.", Weight.VITAL),
        *(Line(escape(rule)) for rule in target_rules(content, target)),
        *(_hampering(content.targets[key]) for key in scene.improvements),
        Line(f"**{escape(scene.band.name)}.** The mission costs {_toll(scene)}.", Weight.NOTABLE),
    ]
    return [lines, [*enemies(scene), *powers(scene), *([] if scene.flight else _bandits_expected(target, scene))]]


def _hampering(target: TargetCard) -> Line:
    return Line(f"While {escape(target.name)} stands: {describe_all(target.improvement)}")


def _toll(scene: Scene) -> str:
    band = scene.band
    weight = [f"each aircraft {counted(-band.payload, 'Weight Point')}"] * bool(band.payload)
    stress = f"each pilot {band.stress + scene.target.stress} Stress"
    return listed([*weight, stress, f"the flight {counted(scene.insanity_rolls, 'Insanity roll')} on landing"])


def _bandits_expected(target: TargetCard, scene: Scene) -> Iterator[Line]:
    draws = {"each Approach": target.bandits.approach, "the Center": scene.center_bandits}
    if places := listed(f"{count} for {place}" for place, count in draws.items() if count > 0):
        yield Line(f"Bandits are drawn on arrival: {places}.")


def damage_done(scene: Scene) -> Line:
    hits = min(scene.hits, scene.hits_needed)
    gauge = "▰" * min(hits, 30) + "▱" * min(scene.hits_needed - hits, 30)
    state = progress(scene.target.objective, hits, scene.hits_needed)
    if scene.destroyed and scene.target.overkill:
        state += f", {scene.hits_wanted} short of Overkill" if scene.hits_wanted else ", with Overkill"
    return Line(f"**Target** {gauge} {state}", Weight.VITAL)


def outlook(scene: Scene) -> Passage:
    """The Target's damage and everyone's position. The weapons are left to the loadouts picture."""
    fliers = sorted(scene.flying, key=lambda flier: list(Area).index(flier.area))
    places = ((f"{ours(one.who)} ({', '.join(_state(scene, one))})", one.area.brief) for one in fliers)
    flight = [Line(f"✈️ {area}: {', '.join(names)}", Weight.NOTABLE) for area, names in grouped(places)]
    return [damage_done(scene), *enemies(scene), *flight]


def battle(content: Content, scene: Scene) -> Passage:
    flight = [_flier(content, scene, flier) for flier in scene.flying]
    return [damage_done(scene), *enemies(scene), *powers(scene), *flight]


def enemies(scene: Scene) -> Iterator[Line]:
    by_area = sorted(scene.enemies, key=lambda enemy: list(Area).index(enemy.area))
    for area, names in grouped((escape(enemy.name), enemy.area.brief) for enemy in by_area):
        yield Line(f"🔶 {area}: {', '.join(names)}", Weight.NOTABLE)


def powers(scene: Scene) -> Iterator[Line]:
    """What each kind of enemy does, and how hard it is to hit."""
    cards = enemy_kinds(scene)
    for card in cards:
        defence = f", {signed(card.defense)} to hit it" * bool(card.defense)
        yield Line(small(f"{escape(card.name)} ({card.side.label}): {enemy_facts(card)}{defence}"))
    if any(card.power in HARMFUL for card in cards):
        yield Line(small("An attack's numbers are the rolls for Stress / Damaged / Destroyed."))


def _state(scene: Scene, flier: FlierView) -> list[str]:
    status = flier.status
    troubles = ["Damaged"] * flier.damaged + [status.label] * (status is not Status.OKAY)
    return [flier.altitude.label] * scene.on_display + troubles


def _flier(content: Content, scene: Scene, flier: FlierView) -> Line:
    notes = [flier.area.brief] * scene.on_display + _state(scene, flier)
    mind = [f"Stress {flier.pilot.stress}"] * bool(flier.pilot.stress) + [phobia_and_level(flier.pilot)]
    mind += [f"Situational Awareness {flier.awareness}"] * bool(flier.awareness)
    detail = " · ".join(filter(None, [escape(load_tally(content, flier.load)) or "no weapons", *mind]))
    return Line(f"✈️ {ours(flier.who)} {', '.join(notes)}".rstrip(), Weight.NOTABLE, detail)


def targets(content: Content, board: Board) -> Passage:
    def line(key: str) -> Line:
        target, band = content.targets[key], content.campaigns[board.card].band_of(key)
        size = (
            f"{target.points} VP for {hits_or_objectives(target, hits_today(content, board.log, board.in_play, key))}"
        )
        duty = " · **must be flown**" if key == board.scramble else ""
        curse = [f"While it stands: {describe_all(target.improvement)}"] * bool(target.improvement)
        detail = " · ".join([*target_notes(target), defences(target), f"{escape(band.name)}: {region(band)}", *curse])
        mark = "🐙" if target.overlord else "📌" if target.stays else "▫️"
        return Line(f"{mark} {bold(target.name)}: {size}, up to {target.aircraft} aircraft{duty}", Weight.VITAL, detail)

    return [line(key) for key in (*board.in_play, *board.offered)] or [Line("No Targets remain.")]


def overlord_warning(content: Content, board: Board) -> Passage:
    """A warning, if the Overlords in play would end the campaign tonight."""
    risen, limit = overlords_in_play(content, board.in_play), content.insanity.overlords
    if len(risen) < limit:
        return []
    if len(risen) > limit:
        fate = "Destroying one will not be enough."
    elif board.scramble and board.scramble not in risen:
        fate = "The Scramble leaves no time to stop them."
    else:
        fate = "Destroy one today."
    return [Line(f"⚠️ **With {limit} Overlords in play at dusk, the campaign is lost.** {fate}", Weight.VITAL)]


def standing(content: Content, board: Board, is_ended: bool = False) -> Line:
    log = board.log
    win = next((rung.points for rung in log.ladder if rung.win), None)
    goal = "" if win is None or log.grade or is_ended else f" (a win needs {win})"
    risen = f"{len(overlords_in_play(content, board.in_play))} of {content.insanity.overlords} Overlords"
    ending = f" · {escape(verdict(log)) if log.grade else 'Ended early, with no grade'}" if is_ended else ""
    return Line(f"**{signed(log.points).lstrip('+')} VP**{goal} · {log.so} SO · {risen}{ending}", Weight.VITAL)


def grades(log: LogView) -> Line:
    return Line(small(" · ".join(f"{escape(rung.name)} at {rung.points} VP" for rung in log.ladder)))


def tracks(content: Content, log: LogView) -> Line:
    intel, infra = intel_adjustment(content, log), infra_adjustment(content, log)
    changes = {"Site": intel.sites, "Bandit": intel.bandits}
    defenders = listed(signed_count(change, side) for side, change in changes.items() if change)
    effects = [
        f"Recon: {counted(recon_draws(content, log), 'Target')} a day",
        f"Intel: {defenders} in the Center" if defenders else "Intel: no help yet",
        f"Infra: {signed_count(infra, 'hit')} needed" if infra else "Infra: no help yet",
    ]
    return Line(" · ".join(effects))


def result(entry: EntryView) -> str:
    if not entry.target:
        return "a day off"
    outcome = (
        "destroyed" if entry.destroyed else f"survives, {progress(entry.objective, entry.hits, entry.hits_needed)}"
    )
    return f"{escape(entry.target)} {outcome}"


def log_line(entry: EntryView) -> Line:
    notes = [
        ", ".join(map(escape, entry.flight)),
        *(f"{escape(reason)} {signed(points)}" for reason, points in entry.awards),
    ]
    return Line(
        f"**Day {entry.day}:** {result(entry)} ({signed(entry.points)} VP)",
        Weight.NOTABLE,
        " · ".join(filter(None, notes)),
    )


def _condition(pilot: PilotView) -> str:
    if pilot.fate is not Fate.SERVING:
        return pilot.fate.value
    return (
        "a drone"
        if pilot.drone
        else ", ".join(filter(None, [pilot.status.label, f"Stress {pilot.stress}", phobia_and_level(pilot)]))
    )


def _summary(content: Content, pilot: PilotView) -> str:
    return f"{escape(content.aircraft[pilot.aircraft].name)}, {pilot.rank.label}: {_condition(pilot)}"


def roster(content: Content, pilots: Sequence[PilotView]) -> Passage:
    def line(pilot: PilotView) -> Line:
        text = f"{ours(pilot.who)} {_summary(content, pilot)}"
        return Line(text, Weight.NOTABLE if pilot.fate is Fate.SERVING else Weight.ROUTINE)

    return [line(pilot) for pilot in pilots] or [Line("The squadron has not been chosen yet.")]


def by_aircraft(content: Content, pilots: Sequence[PilotView]) -> Passage:
    names = (
        (f"{ours(pilot.who)} ({pilot.rank.label})", aircraft_name(content.aircraft[pilot.aircraft])) for pilot in pilots
    )
    return [Line(f"{escape(aircraft)}: {listed(crew)}") for aircraft, crew in grouped(names)]


def record(content: Content, pilot: Pilot) -> Passage:
    rating = pilot.rating
    lines = [
        _summary(content, pilot_view(pilot)),
        f"{ratings(pilot)}, Situational Awareness {rating.awareness}",
    ]
    if not pilot.drone:
        speed = "Fast" if rating.shaken_fast else "Slow"
        shaken = f"{speed}, air {signed(rating.shaken_air)}, ground {signed(rating.shaken_ground)}"
        lines.append(f"Okay to {rating.okay} Stress, and Shaken to {rating.shaken} ({shaken})")
        lines += [f"Experience {pilot.experience} of {rating.promotion}"] * (pilot.rank is not Rank.ACE)
    if pilot.phobia:
        levels = (f"Level {level}: {phobia_effect(content, pilot.phobia, level)}" for level in (2, 3))
        lines.append(f"🧠 **{phobia_and_level(pilot)}.** {'. '.join(levels)}.")
    lines.append(
        f"{counted(pilot.missions, 'mission')}, {counted(pilot.kills, 'kill')}, {counted(pilot.hits, 'hit')} on Targets"
    )
    return [Line(line) for line in lines]
