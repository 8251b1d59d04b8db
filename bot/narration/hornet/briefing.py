"""§6.0: the text of a mission's briefing."""

from collections.abc import Container, Iterator

from bot.narration.arithmetic import number
from bot.narration.hornet import vocabulary
from bot.narration.hornet.mission_events import worded_card_line
from bot.narration.hornet.situation import defences, notes
from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import escape
from rules.core.content import DIE_FACES
from rules.core.prose import counted, listed, percent, signed, signed_count
from rules.hornet.content import Content
from rules.hornet.model.cards import TargetCard
from rules.hornet.model.scene import Briefing, Scene, TargetView
from rules.hornet.model.vocabulary import Density, MissionType


def briefing_title(scene: Scene) -> str:
    return f"Mission {scene.number} of {scene.of}: {escape(scene.target.name)}"


def briefing(content: Content, scene: Scene, orders: Briefing) -> list[Passage]:
    return [
        list(_task(scene, orders)),
        [worded_card_line(card.name, card.text, card.rules) for card in orders.conditions],
        list(_threats(content, scene, orders)),
        [_limits(scene, orders), _scoring(content, scene, orders)],
    ]


def kind_of(target: TargetCard | TargetView) -> str:
    if target.type is not MissionType.STRIKE:
        return target.type.label
    return "Naval strike" if target.naval else "Strike"


def worth(content: Content, target: TargetCard | Briefing, kinds: Container[str] | None = None) -> list[str]:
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


def _task(scene: Scene, orders: Briefing) -> Iterator[Line]:
    target = scene.target
    if orders.text:
        yield Line(f"*{escape(orders.text)}*")
    for line in orders.story:
        yield Line(f"*{escape(line)}*", Weight.NOTABLE)
    goal = {
        MissionType.STRIKE: f"Destroy it with **{vocabulary.hits(scene.hits_needed)}**",
        MissionType.SWEEP: "Shoot down all the fighters you can",
        MissionType.FLEET_DEFENSE: "Stop the strike aircraft before they reach the fleet",
    }[target.type]
    when = "by night" if scene.night else "by day"
    yield Line(f"**{kind_of(target)}** {when}, at {orders.range} range. {goal}.", Weight.VITAL)


def _threats(content: Content, scene: Scene, orders: Briefing) -> Iterator[Line]:
    yield from defences(scene)
    yield from notes(scene)
    pilots = f"flown by {escape(scene.quality)} pilots"
    if orders.enemy_types is not None:
        count = scene.target.force
        names = ", ".join(escape(content.aircraft[kind].name) for kind in orders.enemy_types)
        yield Line(f"**Bandits** {count} expected ({names}), {pilots}", Weight.VITAL, _chances(scene, orders))
    else:
        threat = "none expected" if scene.target.migs is Density.NONE else f"{scene.target.migs.label}, {pilots}"
        yield Line(f"**MiGs** {threat}", Weight.VITAL, _chances(scene, orders))


def _chances(scene: Scene, orders: Briefing) -> str:
    chances = []
    if not scene.air_only and not scene.confirmed:
        chances.append(f"Each SAM report is {percent(orders.certainty / DIE_FACES)} certain.")
    if orders.special:
        chances.append(f"{percent(orders.special / DIE_FACES)} chance of an event each way.")
    return " ".join(chances)


def _limits(scene: Scene, orders: Briefing) -> Line:
    stations = counted(scene.stations, "station")
    load = f"{counted(scene.weight_limit, 'Weight Point')} on {stations}"
    stakes = " · ".join(f"{size} Hornets: {signed_count(points, 'point')}" for size, points in orders.stakes.items())
    size = "suggested" if orders.stakes else "exactly"
    return Line(f"**Flight** {orders.hornets} Hornets {size}, each with up to {load}", Weight.VITAL, stakes)


def _scoring(content: Content, scene: Scene, orders: Briefing) -> Line:
    scoring = content.scoring
    points = worth(content, orders, orders.enemy_types or ())
    if not scene.air_only:
        points.append(f"{signed(scoring.mig_kill)} per MiG shot down")
    if scene.target.type is MissionType.FLEET_DEFENSE:
        points.append(f"{signed(scoring.fleet_hit)} per hit on the fleet")
    points += [f"{signed(scoring.hornet_lost)} per Hornet lost", f"{signed(scoring.aviator_lost)} per aviator lost"]
    ladder = " · ".join(f"{escape(rung.name)} at {number(rung.points)}" for rung in orders.ladder)
    return Line(f"**Points** {', '.join(points)}", Weight.VITAL, ladder)
