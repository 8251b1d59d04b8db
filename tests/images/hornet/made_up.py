"""Positions built directly, so that they can be far more crowded than play usually gets."""

from rules.core.scores import Award, Rung
from rules.hornet.mission.scenes import briefing_of, scene_of
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Aviator, Hornet, Mig
from rules.hornet.model.areas import ADJACENT, DEFENDED, GROUND, RANGE, Area
from rules.hornet.model.battle import Engagement
from rules.hornet.model.campaign_views import log_view, squadron_view
from rules.hornet.model.cards import AircraftType, BriefingCard, Emblem, MigCounter, Opposition, Ratings, TargetCard
from rules.hornet.model.effects import Tomcats
from rules.hornet.model.log import CampaignLog, LogEntry
from rules.hornet.model.mission import InForce, Mission, Setup
from rules.hornet.model.sams import LONG_SITES, NORMAL_SITES, Sams
from rules.hornet.model.squadron import Career, Jet, Squadron
from rules.hornet.model.tracers import AirShot, FlakShot, GroundShot
from rules.hornet.model.vocabulary import (
    GROUND_WEAPONS,
    Condition,
    Density,
    Fate,
    Installation,
    MissionType,
    Positioning,
    Range,
    Result,
    Slot,
    Store,
    Style,
    Threat,
)
from rules.hornet.ruleset import HORNET

CONTENT = HORNET.built_in_content
CALL_SIGNS = [
    "Leader",
    "Wedge",
    "Mustang",
    "Banzai",
    "Griffin",
    "Thunderbolt Jack",
    "W" * 16,
    "Đặng Żądło",
    "Шершни",
    "隼",
    "Zoë",
    "X",
]
NAMES = ["Coastal Airfield", "Revolutionary Guard Missile Boat Harbour", "W" * 40, "Аэродром"]
MODELS = ["MiG-21", "MiG-23", "MiG-25", "MiG-29", "MiG-27", "Su-24", "Starfang X", "歼-7"]


def scene(*args, **state):
    return scene_of(CONTENT, mission(*args, **state))


def briefed(made):
    return scene_of(CONTENT, made), briefing_of(CONTENT, made)


def mission(type=MissionType.STRIKE, name="Coastal Airfield", needed=7, emblem=Emblem.AIRFIELD, text="", **state):
    target = TargetCard(
        name=name, text=text, type=type, emblem=emblem, hornets=6, hits=needed, points=2, success=(3, 8, 14, 20)
    )
    briefing = BriefingCard(name="Dawn", range=Range.MEDIUM, weight=8, stations=3, special=3, certainty=7)
    setup = Setup("Iran", 3, 6, target, briefing, Opposition(quality="normal"), [], [])
    return Mission(setup, **state)


def hornet(number=300, name="Wedge", area=Area.SOUTH, stores=None, **state):
    aviator = Aviator(str(number), name, Style.NORMAL, air=1, ground=2, cool=0)
    return Hornet(number, aviator, number // 2, area, stores or {}, **state)


def mig(number=1, model="MiG-23", style=Style.AGGRESSIVE, defense=1, values=(3, 4, 5), **state):
    dogfight = None if model in ("MiG-27", "Su-24") else values
    counters = (MigCounter(style=style, defense=defense),)
    return Mig(
        number, model.lower(), AircraftType(name=model, dogfight=dogfight, counters=counters), style, defense, **state
    )


def crowded_mission(rng):
    type = rng.choice([MissionType.STRIKE] * 6 + [MissionType.SWEEP, MissionType.FLEET_DEFENSE])
    text = " ".join(rng.choices(NAMES, k=rng.randint(0, 5)))
    made = mission(type, rng.choice(NAMES), rng.choice([1, 7, 30]), rng.choice(list(Emblem)), text)
    made.step = rng.randint(0, 4)
    made.confirmed = bool(made.step) or rng.random() < 0.5
    made.hits = rng.randint(0, made.hits_needed)
    if not made.air_only:
        made.sams = {area: Sams(rng.choice(NORMAL_SITES), rng.choice(LONG_SITES)) for area in DEFENDED}
        made.aaa = rng.choice(list(Density))
    areas = [Area.AIR_COMBAT] if made.air_only else rng.sample(list(Area), rng.choice([1, 1, 2, 4]))
    made.hornets = [_any_hornet(rng, 300 + n, rng.choice(areas)) for n in range(rng.choice([0, 2, 6, 8, 12, 12]))]
    made.battle.migs = [_any_mig(rng, n + 1) for n in range(rng.choice([0, 2, 6, 12, 16]))]
    made.battle.positioning = rng.choice([None, *Positioning])
    if rng.random() < 0.2:
        made.effects.append(InForce("Tomcats", Tomcats(count=2)))
    for flier in made.hornets:
        _fight(rng, made, flier)
    return made


def _fate(rng):
    condition = rng.choice([Condition.INTACT] * 3 + list(Condition))
    return {"condition": condition, "present": condition is not Condition.DESTROYED, "near_miss": rng.random() < 0.2}


def _any_hornet(rng, number, area):
    stores = {slot: rng.choice(list(Store)) for slot in Slot if rng.random() < 0.8}
    made = hornet(number, rng.choice(CALL_SIGNS), area, stores, **_fate(rng))
    for store in rng.sample(list(stores.values()), rng.randint(0, len(stores))):
        made.release(store, rng.randint(0, 4), fired=rng.random() < 0.6)
    made.came_from = rng.choice([None, *ADJACENT[area]])
    made.evasive, made.high_visibility, made.did_not_move, made.aviator.shaken = (rng.random() < 0.3 for _ in range(4))
    return made


def _any_mig(rng, number):
    values = tuple(rng.choice([-20, -1, 4, 20]) for _ in range(3))
    return mig(number, rng.choice(MODELS), rng.choice(list(Style)), rng.choice([-20, 0, 2]), values, **_fate(rng))


def _fight(rng, mission, flier):
    number, striker = flier.number, flier.area in GROUND
    if mission.battle.migs and rng.random() < (0.2 if striker else 0.8):
        foe = rng.choice(mission.battle.migs).number
        mission.battle.engagements.append(Engagement(number, foe, bounce=striker))
        mission.tracers.air.append(AirShot(number, foe, striker or rng.random() < 0.5, rng.choice(list(Result))))
    if striker and rng.random() < 0.6:
        sites = [area for area in DEFENDED if RANGE[flier.area][area] <= 1]
        aims = [Aim(Installation.TARGET), Aim(Installation.AAA), Aim(Installation.SAMS, rng.choice(sites))]
        mission.tracers.ground.append(
            GroundShot(number, rng.choice([None, *GROUND_WEAPONS]), rng.choice(aims), rng.randint(0, 3))
        )
        for area in sites:
            if mission.sams[area].long and rng.random() < 0.3:
                mission.tracers.flak.append(FlakShot(Threat.SAMS, area, number, rng.choice(list(Result))))


def career(call_sign="Wedge", **state):
    steady = Ratings(style=Style.AGGRESSIVE, air=2, ground=1, cool=3)
    shaken = Ratings(style=Style.DEFENSIVE, air=-2, ground=-1, cool=0)
    return Career(call_sign, call_sign, steady, shaken, **state)


def any_squadron(rng):
    aviators = [
        career(
            rng.choice(CALL_SIGNS),
            shaken=rng.random() < 0.3,
            grounded=rng.choice([0, 0, 0, 2]),
            in_a_row=rng.choice([0, 1, 20]),
            lost=rng.choice([None, Fate.KILLED, Fate.CAPTURED]) if place >= 12 else None,
            air_marker=rng.randint(0, 2),
            ground_marker=rng.randint(0, 2),
            missions=rng.choice([0, 3, 60]),
            kills=rng.choice([0, 1, 120]),
            target_hits=rng.choice([0, 4, 300]),
        )
        for place in range(rng.choice([15, 20, 60]))
    ]
    jets = [Jet(300 + n, rng.choice([0, 0, 3]), rng.random() < 0.1, rng.choice([0, 2, 20])) for n in range(12)]
    return squadron_view(Squadron(rng.choice(NAMES), aviators, jets, [2] * rng.randint(0, 3)))


def entry(number=1, target="Coastal Airfield", awards=(), grade=3, campaign_points=3):
    points = sum(award.points for award in awards)
    facts = (["Wedge"], 5, 7, 2, 1, 0, list(awards), points, grade, "Good", campaign_points)
    return LogEntry(number, target, MissionType.STRIKE, Emblem.AIRFIELD, *facts)


def log(entries=(), missions=6, name="Iran", needs=(4, 8, 12, 16), **state):
    ladder = [Rung(*rung) for rung in zip(("Defeat", "Draw", "Victory", "Triumph"), needs, (0, 0, 1, 1), strict=True)]
    return log_view(CampaignLog("iran", name, "USS Midway", missions, ladder, list(entries), **state))


def any_log(rng):
    def awards():
        return [Award(rng.choice(NAMES), rng.randint(-200, 200)) for _ in range(rng.randint(0, 12))]

    missions = rng.choice([1, 6, 20])
    flown = range(1, rng.randint(1, missions) + 1)
    entries = [entry(n, rng.choice(NAMES), awards(), rng.randint(0, 4), rng.randint(-9, 9)) for n in flown]
    needs = sorted(rng.choices([-999, 0, 5, 6, 30, 999], k=4))
    relieved = rng.choice([None, "Too many aviators were lost. " * 4])
    return log(
        entries,
        missions,
        rng.choice(NAMES),
        needs,
        outcome=rng.choice(NAMES),
        won=rng.random() < 0.5,
        relieved=relieved,
    )
