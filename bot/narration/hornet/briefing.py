"""§6.0: all that the crew knows when it plans."""

from collections.abc import Container, Iterator

from bot.narration.arithmetic import number
from bot.narration.beats import Beat, Passage, Weight
from bot.narration.hornet import words
from bot.narration.hornet.cards import card_beat
from bot.narration.hornet.situation import defences, notes
from bot.narration.markup import escape
from rules.core.content import DIE_FACES
from rules.core.prose import counted, listed, percent, signed, signed_count
from rules.hornet.content import Content
from rules.hornet.mission.inflight import certainty
from rules.hornet.mission.preflight import size_adjustment
from rules.hornet.model.cards import TargetCard
from rules.hornet.model.intelligence import expected_types
from rules.hornet.model.mission import Mission
from rules.hornet.model.scene import Scene
from rules.hornet.model.vocabulary import Density, MissionType
from rules.hornet.model.wording import expected_force


def briefing_title(mission: Mission) -> str:
    return f"Mission {mission.setup.number} of {mission.setup.of}: {escape(mission.target.name)}"


def briefing(content: Content, scene: Scene) -> list[Passage]:
    mission = scene.mission
    return [
        list(_task(mission)),
        [card_beat(content, card.name, card.text, card.effects) for card in mission.conditions],
        list(_threats(content, scene)),
        [_limits(mission), _scoring(content, scene)],
    ]


def kind_of(target: TargetCard) -> str:
    if target.type is not MissionType.STRIKE:
        return target.type.label
    return "Naval strike" if target.naval else "Strike"


def worth(content: Content, target: TargetCard, kinds: Container[str] | None = None) -> list[str]:
    """What a Target card pays for. Of its special prices, only those for `kinds` of aircraft if given."""
    if target.type is MissionType.STRIKE:
        earnings, job = [f"{signed(target.points)} per hit"], "destroying it"
    else:
        earnings, job = [f"{signed(target.points)} per enemy damaged or destroyed"], "stopping them all"
    prices = {kind: value for kind, value in target.values.items() if kinds is None or kind in kinds}
    richer = [f"{signed(value)} for a {escape(content.aircraft[kind].name)}" for kind, value in prices.items()]
    if richer:
        earnings[0] += f" (but {listed(richer)})"
    return earnings + [f"{signed(target.bonus)} for {job}"] * bool(target.bonus)


def _task(mission: Mission) -> Iterator[Beat]:
    target, card = mission.target, mission.setup.briefing
    if target.text:
        yield Beat(f"*{escape(target.text)}*")
    goal = {
        MissionType.STRIKE: f"Destroy it with **{words.hits(mission.hits_needed)}**",
        MissionType.SWEEP: "Shoot down all the fighters you can",
        MissionType.FLEET_DEFENSE: "Stop the strike aircraft before they reach the fleet",
    }[target.type]
    when = "by night" if card.night else "by day"
    yield Beat(f"**{kind_of(target)}** {when}, at {card.range} range. {goal}.", Weight.VITAL)


def _threats(content: Content, scene: Scene) -> Iterator[Beat]:
    mission = scene.mission
    yield from defences(mission)
    yield from notes(mission)
    pilots = f"flown by {escape(scene.quality)} pilots"
    if mission.target.enemies:
        count = expected_force(mission.target)
        names = ", ".join(escape(kind.type.name) for kind in expected_types(content, mission))
        yield Beat(f"**Bandits** {count} expected ({names}), {pilots}", Weight.VITAL, _chances(mission))
    else:
        threat = "none expected" if mission.target.migs is Density.NONE else f"{mission.target.migs.label}, {pilots}"
        yield Beat(f"**MiGs** {threat}", Weight.VITAL, _chances(mission))


def _chances(mission: Mission) -> str:
    card = mission.setup.briefing
    chances = []
    if not mission.air_only and not mission.confirmed:
        chances.append(f"Each SAM report is {percent(certainty(mission) / DIE_FACES)} certain.")
    if card.special:
        chances.append(f"{percent(card.special / DIE_FACES)} chance of an event each way.")
    return " ".join(chances)


def _limits(mission: Mission) -> Beat:
    stations = counted(mission.setup.briefing.stations, "station")
    load = f"{counted(mission.weight_limit, 'Weight Point')} on {stations}"
    suggested = mission.target.hornets
    sizes = [size for size in (suggested - 2, suggested + 2) if size]
    stakes = " · ".join(f"{size} Hornets: {signed_count(size_adjustment(mission, size), 'point')}" for size in sizes)
    return Beat(f"**Flight** {suggested} Hornets suggested, each with up to {load}", Weight.VITAL, stakes)


def _scoring(content: Content, scene: Scene) -> Beat:
    mission, scoring = scene.mission, content.scoring
    points = worth(content, mission.target, [kind.type_id for kind in expected_types(content, mission)])
    if not mission.air_only:
        points.append(f"{signed(scoring.mig_kill)} per MiG shot down")
    if mission.target.type is MissionType.FLEET_DEFENSE:
        points.append(f"{signed(scoring.fleet_hit)} per hit on the fleet")
    points += [f"{signed(scoring.hornet_lost)} per Hornet lost", f"{signed(scoring.aviator_lost)} per aviator lost"]
    ladder = " · ".join(f"{escape(rung.name)} at {number(rung.points)}" for rung in scene.ladder)
    return Beat(f"**Points** {', '.join(points)}", Weight.VITAL, ladder)
