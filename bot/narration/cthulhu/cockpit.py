"""One pilot's situation, for his private card: where he is, what he faces, and a picture with his aircraft marked."""

from collections import Counter
from functools import partial

from bot.narration.markup import escape
from bot.narration.narrator import Picture, Post
from images import cthulhu as images
from rules.core.decisions import Orders
from rules.core.game import Game
from rules.core.prose import counted, listed
from rules.cthulhu.mission import enemy_attacks, insanity, phobias, shots
from rules.cthulhu.mission.rescue import awaiting_rescue
from rules.cthulhu.mission.scenes import scene_of
from rules.cthulhu.model.areas import TO_CENTER
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.state import Campaign, Phase
from rules.cthulhu.model.vocabulary import Power, Role, Status, Timing

MAX_ENEMIES_NAMED = 2
MAX_WEAPONS_NAMED = 4
_NOT_FLYING = ("You are on the carrier.", "You have no aircraft to give orders for.")
_ATTACKS = {
    Power.STRIKE: "is attacking {}",
    Power.EXPLODE: "is about to explode beside {}",
    Power.MADDEN: "is trying to drive {} mad",
    Power.DISPLACE: "is trying to fling {} to another area",
    Power.SUMMON: "is summoning another Bandit",
}


def cockpit(game: Game[Content, Campaign], orders: Orders, aviator: str) -> Post:
    content = game.content
    campaign = game.state if game.state.airborne else game.preview(orders)
    title = escape(campaign.pilot(aviator).name)
    flight = campaign.current.flight if campaign.airborne else []
    flier = next((each for each in flight if each.pilot.id == aviator), None)
    if flier is None:
        return Post(title, _NOT_FLYING)
    if not flier.present:
        fate = "Your aircraft is down." if flier.fell else "You have turned for home."
        return Post(title, (fate, "The rest of the flight goes on without you."))
    mission = campaign.current
    scene = scene_of(mission)
    if mission.on_display:
        alt = images.overview_alt(scene, aviator)
        picture = Picture("overview.png", alt, partial(images.overview, content, scene, aviator))
    else:
        alt = images.loadouts_alt(content, scene, aviator)
        picture = Picture("loadouts.png", alt, partial(images.loadouts, content, scene, aviator))
    return Post(
        title, (_own_state(content, mission, flier), _threat(campaign, flier) or _task(mission, flier)), (picture,)
    )


def _own_state(content: Content, mission: Mission, flier: Flier) -> str:
    status, stress = phobias.status(mission, flier), flier.pilot.stress
    states = [f"{flier.altitude.label} altitude"] * mission.on_display + ["Damaged"] * flier.damaged
    states += [status.label] * (status is not Status.OKAY) + [f"Stress {stress}"] * bool(stress)
    state = f" ({', '.join(states)})" if states else ""
    if status is Status.UNFIT:
        return f"✈️ {_place(mission, flier)}{state}, and in no state to fire."
    return f"✈️ {_place(mission, flier)}{state}, with {_weapons(content, flier)}."


def _place(mission: Mission, flier: Flier) -> str:
    if mission.on_display:
        return f"You are in the {flier.area.label}"
    return "You are on the way home" if mission.leg is Timing.HOME_BOUND else "You fly out"


def _weapons(content: Content, flier: Flier) -> str:
    aboard = [content.weapons[key] for key, count in shots.weapons_aboard(content, flier).items() for _ in range(count)]
    counters = [weapon for weapon in aboard if weapon.role in (Role.AIR, Role.GROUND)]
    has_cannon = any(weapon.role is Role.CANNON for weapon in aboard)
    if not counters:
        return "only your cannon" if has_cannon else "nothing to fire"
    kinds = Counter(escape(weapon.name) for weapon in counters)
    if len(kinds) > MAX_WEAPONS_NAMED:
        kinds = Counter(f"{weapon.role} weapon" for weapon in counters)
    return listed(counted(count, kind) for kind, count in kinds.items()) + ", plus your cannon" * has_cannon


def _threat(campaign: Campaign, flier: Flier) -> str:
    """The attack that is being made, on him or on anyone whom he might cover."""
    mission = campaign.current
    if mission.threat is None:
        return ""
    enemy, victims = mission.enemy(mission.threat.enemy), enemy_attacks.victims_of(mission)
    others = escape(victims[0].name) if len(victims) == 1 else f"{len(victims)} of the flight"
    attack = _ATTACKS[enemy.card.power].format("you" if flier in victims else others)
    remedy = " A hit on it now would stop that." * (campaign.phase is Phase.SUPPRESS)
    return f"⚠️ {escape(enemy.name)} {attack}.{remedy}"


def _task(mission: Mission, flier: Flier) -> str:
    if mission.leg is not Timing.HOME_BOUND:
        return f"🎯 {_job(mission, flier)}{_dangers(mission, flier) if mission.on_display else ''}"
    if downed := awaiting_rescue(mission):
        return f"🎯 {escape(downed[0].name)} is down. Ground weapons spent as cover make a rescue likelier."
    return "🎯 The attack is over: get home safely."


def _job(mission: Mission, flier: Flier) -> str:
    if mission.destroyed and mission.hits_wanted:
        return f"The Target is destroyed, and {counted(mission.hits_wanted, 'more hit')} would earn Overkill."
    if mission.destroyed:
        return "The job is done: get home safely."
    left, more = mission.hits_needed - mission.hits, "more " * bool(mission.hits)
    if objective := mission.target.objective:
        return f"The flight must destroy {counted(left, more + objective.label)}."
    needs = f"needs {counted(left, more + 'hit')}"
    if not mission.on_display:
        return f"The Target {needs} in {counted(mission.turns, 'turn')}."
    distance = TO_CENTER[flier.area]
    where = f"{counted(distance, 'area')} away" if distance else "below you"
    return f"The Target is {where} and {needs}."


def _dangers(mission: Mission, flier: Flier) -> str:
    """A sentence, with a space before it, on what can attack him where he is. Empty if nothing can."""
    enemies = [enemy for enemy in mission.enemies if flier in enemy_attacks.in_reach(mission, enemy)]
    few = len(enemies) <= MAX_ENEMIES_NAMED
    dangers = [escape(enemy.name) for enemy in enemies] if few else [f"{len(enemies)} enemies"]
    dangers += ["the Target's Insanity Attack"] * (flier in insanity.exposed(mission))
    return f" You are in range of {listed(dangers)}." if dangers else ""
