"""One aviator's situation, for his private card: where he is, what he faces, and a picture with his Hornet marked."""

from functools import partial

from bot.narration.hornet import vocabulary
from bot.narration.markup import escape
from bot.narration.narrator import Picture, Post
from images import hornet as images
from rules.core.decisions import Orders
from rules.core.game import Game
from rules.core.prose import agreeing, counted, listed
from rules.hornet.content import Content
from rules.hornet.mission.defences import covers
from rules.hornet.mission.engagement import victims
from rules.hornet.mission.scenes import scene_of
from rules.hornet.model.aircraft import Hornet, Mig
from rules.hornet.model.areas import RANGE, Area
from rules.hornet.model.mission import Mission
from rules.hornet.model.phase import Phase
from rules.hornet.model.state import Campaign, Stage
from rules.hornet.model.vocabulary import GROUND_WEAPONS, PODS, Condition, Density, MissionType, Store

MAX_MIGS_NAMED = 2
_BEFORE_THE_MIGS_FIRE = (Phase.ENGAGE, Phase.EVADE_MIGS)
_NOT_FLYING = ("You are on the carrier.", "You have no Hornet to give orders for.")


def cockpit(game: Game[Content, Campaign], orders: Orders, aviator: str) -> Post:
    is_launched = game.state.stage is Stage.MISSION and bool(game.state.current.hornets)
    campaign = game.state if is_launched else game.preview(orders)
    title = escape(campaign.squadron.career(aviator).call_sign)
    flight = campaign.current.hornets if campaign.stage is Stage.MISSION else []
    hornet = next((each for each in flight if each.aviator.id == aviator), None)
    if hornet is None:
        return Post(title, _NOT_FLYING)
    mission = campaign.current
    if not hornet.present:
        fate = "Your Hornet is down." if hornet.condition is Condition.DESTROYED else "You have turned for home."
        return Post(title, (fate, "The rest of the flight goes on without you."))
    scene = scene_of(game.content, mission)
    if is_launched:
        picture = Picture("overview.png", images.overview_alt(scene, aviator), partial(images.overview, scene, aviator))
    else:
        picture = Picture("loadouts.png", images.loadouts_alt(scene, aviator), partial(images.loadouts, scene, aviator))
    return Post(title, (_own_state(mission, hornet), _threat(mission, hornet) or _task(mission, hornet)), (picture,))


def _own_state(mission: Mission, hornet: Hornet) -> str:
    states = ["damaged"] * hornet.damaged + ["Shaken"] * hornet.aviator.shaken + ["evading"] * hornet.evasive
    states += [status.words.lower() + " altitude" * (not status.trouble) for status in mission.status(hornet)]
    state = f" ({', '.join(states)})" if states else ""
    return f"✈️ {_place(mission, hornet)}{state}, with {_weapons(mission, hornet)}."


def _place(mission: Mission, hornet: Hornet) -> str:
    if mission.frames:
        return "You are on the way home" if mission.step else "You are on the way out"
    return f"You {'are' if mission.step else 'start'} in {vocabulary.place(hornet.area)}"


def _weapons(mission: Mission, hornet: Hornet) -> str:
    if hornet.damaged:
        return "nothing to fire"
    has_cannon = not any(option.cannon_silent(hornet) for option in mission.options)
    if stores := [store for store in hornet.stores.values() if store not in PODS]:
        return vocabulary.salvo(sorted(stores, key=list(Store).index)) + ", plus your cannon" * has_cannon
    return "only your cannon" if has_cannon else "nothing to fire"


def _threat(mission: Mission, hornet: Hornet) -> str:
    """Fire that is about to come at him, if any is."""
    if locks := [lock for lock in mission.locks if lock.hornet == hornet.number]:
        return f"⚠️ {agreeing(locks, 'A SAM has', f'{len(locks)} SAMs have')} locked on to you and will fire next."
    if mission.phase in _BEFORE_THE_MIGS_FIRE and (migs := _migs_after(mission, hornet)):
        few = len(migs) <= MAX_MIGS_NAMED
        names = listed(escape(mig.name) for mig in migs) if few else f"{len(migs)} enemy fighters"
        is_bounced = hornet not in mission.escorts
        return f"⚠️ {names} {agreeing(migs, 'is', 'are')} after you{', and you cannot fire back' * is_bounced}."
    if mission.phase is Phase.EVADE_AAA and _is_under_guns(mission, hornet):
        return f"⚠️ {mission.aaa.label} AAA, the guns at the Target, will fire at you next."
    return ""


def _migs_after(mission: Mission, hornet: Hornet) -> list[Mig]:
    paired = [mission.fight.mig(mig) for mig, pair in victims(mission).items() if pair.hornet == hornet.number]
    fighters = [mig for mig in paired if mig.present and not mig.type.strike]
    return [mig for mig in fighters if not (mig.damaged or mig.near_miss or mission.holds_course(mig))]


def _is_under_guns(mission: Mission, hornet: Hornet) -> bool:
    return hornet.area is Area.TARGET and mission.aaa is not Density.NONE


def _task(mission: Mission, hornet: Hornet) -> str:
    is_in_the_air = hornet in mission.escorts
    danger = "" if is_in_the_air else _defences(mission, hornet)
    if hornet.damaged:
        return f"⚠️ One more hit will bring you down, so keep clear of the enemy.{danger}"
    if hornet.near_miss:
        return f"⚠️ A Near Miss costs you your next attack.{danger}"
    if is_in_the_air and (mission.fight.present or mission.air_only or not mission.step):
        return f"🎯 {_air_task(mission)}"
    if mission.target_destroyed:
        return f"🎯 The Target is destroyed: get home safely.{danger}"
    needs = counted(mission.hits_needed - mission.hits, "more hit" if mission.hits else "hit")
    if is_in_the_air:
        armed = any(store in GROUND_WEAPONS for store in hornet.stores.values())
        return f"🎯 No MiGs to fight. The Target needs {needs}{', and you must go down to attack it' * armed}."
    distance = RANGE[hornet.area][Area.TARGET]
    where = f"{counted(distance, 'area')} away" if distance else "below you"
    return f"🎯 The Target is {where} and needs {needs}.{danger}"


def _air_task(mission: Mission) -> str:
    enemies = counted(len(mission.fight.present), "bandit") if mission.fight.present else ""
    if mission.frames:
        return f"Fight your way past {enemies}." if enemies else "No enemy is in sight."
    if not mission.air_only:
        return f"Keep {enemies or 'any MiGs'} off the Hornets below."
    if mission.target.type is MissionType.FLEET_DEFENSE:
        return "Stop the raiders before they reach the fleet." + f" You face {enemies}." * bool(enemies)
    return f"Shoot down {f'the {enemies}' if enemies else 'the enemy aircraft'}."


def _defences(mission: Mission, hornet: Hornet) -> str:
    """A sentence, with a space before it, on what can fire at him where he is. Empty if nothing can."""
    sites = sum(covers(mission, site, at, hornet.area) for at, sams in mission.sams.items() for site in sams.sites)
    dangers = [counted(sites, "SAM site")] * bool(sites) + ["the guns"] * _is_under_guns(mission, hornet)
    return f" You are in range of {listed(dangers)}." if dangers else ""
