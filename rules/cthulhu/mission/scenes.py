"""Making the records of `model.scene` from the game's state."""

from rules.cthulhu.mission import insanity, phobias
from rules.cthulhu.model import scene
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.log import CampaignLog, LogEntry
from rules.cthulhu.model.mission import Enemy, Flier, Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Altitude, Side, Timing


def scene_of(mission: Mission) -> scene.Scene:
    return scene.Scene(
        campaign=mission.campaign,
        day=mission.day,
        days=mission.days,
        target=_target(mission),
        band=scene.BandView(mission.band.name, mission.band.payload, mission.band.stress),
        improvements=tuple(mission.improvements),
        insanity_rolls=mission.insanity_rolls,
        center_bandits=mission.center_draws[Side.BANDIT],
        hits=mission.hits,
        hits_needed=mission.hits_needed,
        turn=mission.turn,
        turns=mission.turns,
        on_display=mission.on_display,
        home_bound=mission.leg is Timing.HOME_BOUND,
        maddening=_maddening(mission),
        flight=tuple(_flier(mission, flier) for flier in mission.flight),
        enemies=tuple(map(_enemy, mission.enemies)),
        fallen=tuple(map(_enemy, mission.fallen)),
        tracers=tuple(scene.Hit(shot.pilot, shot.foe, shot.hostile) for shot in mission.tracers),
    )


def board_of(state: Campaign) -> scene.Board:
    return scene.Board(
        card=state.card,
        squadron=state.squadron,
        pilots=tuple(map(pilot_view, state.everyone)),
        log=_log(state.log),
        offered=tuple(state.offered),
        in_play=tuple(state.in_play),
        scramble=state.scramble,
    )


def pilot_view(pilot: Pilot) -> scene.PilotView:
    rating = pilot.rating
    return scene.PilotView(
        id=pilot.id,
        name=pilot.name,
        aircraft=pilot.aircraft,
        drone=pilot.drone,
        rank=pilot.rank,
        rating=scene.RatingView(rating.okay, rating.shaken, rating.cool, rating.fast, rating.air, rating.ground),
        stress=pilot.stress,
        status=pilot.status,
        phobia=pilot.phobia,
        insanity=pilot.insanity,
        fate=pilot.fate,
        missions=pilot.missions,
        kills=pilot.kills,
        hits=pilot.hits,
    )


def _target(mission: Mission) -> scene.TargetView:
    card, attack = mission.target, mission.target.insanity
    return scene.TargetView(
        id=mission.target_id,
        name=card.name,
        emblem=card.emblem,
        objective=card.objective,
        points=card.points,
        overkill=card.overkill,
        stress=card.stress,
        traits=card.traits,
        stays=card.stays,
        insanity=scene.InsanityView(attack.number, attack.exposure) if attack else None,
    )


def _maddening(mission: Mission) -> tuple[Area, ...]:
    reached = [area for area in Area if all(insanity.exposes(mission, area, altitude) for altitude in Altitude)]
    return () if len(reached) == len(Area) else tuple(reached)


def _flier(mission: Mission, flier: Flier) -> scene.FlierView:
    return scene.FlierView(
        pilot=pilot_view(flier.pilot),
        status=phobias.status(mission, flier),
        fast=flier.fast if mission.turn else phobias.is_fast(mission, flier),
        armed=dict(flier.armed),
        load=dict(flier.load),
        just_spent=tuple(flier.just_spent),
        payload=flier.payload,
        awareness=flier.awareness,
        area=flier.area,
        came_from=flier.came_from,
        altitude=flier.altitude,
        damaged=flier.damaged,
        present=flier.present,
        fell=flier.fell is not None,
    )


def _enemy(enemy: Enemy) -> scene.EnemyView:
    card = enemy.card
    shown = scene.EnemyCardView(
        card.name, card.side, card.shape, card.power, card.numbers, card.range, card.altitudes, card.defense
    )
    return scene.EnemyView(enemy.number, shown, enemy.area, enemy.came_from)


def _log(log: CampaignLog) -> scene.LogView:
    return scene.LogView(
        name=log.name,
        day=log.day,
        days=log.days,
        so=log.so,
        ladder=tuple(log.ladder),
        tracks=dict(log.tracks),
        entries=tuple(map(_entry, log.entries)),
        grade=log.grade,
        won=log.won,
        overrun=log.overrun,
    )


def _entry(entry: LogEntry) -> scene.EntryView:
    return scene.EntryView(
        day=entry.day,
        target_id=entry.target_id,
        target=entry.target,
        objective=entry.objective,
        flight=tuple(entry.flight),
        hits=entry.hits,
        hits_needed=entry.hits_needed,
        aircraft_lost=entry.aircraft_lost,
        awards=tuple(entry.awards),
    )
