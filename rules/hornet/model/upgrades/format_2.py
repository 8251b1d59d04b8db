"""In format 1, events held copies of the mission, the log, the squadron and the map. In 2 they hold small records."""

from typing import Any

from rules.core.upgrades import Json, fields
from rules.hornet.model.upgrades.format_2_options import Options

_SLOTS = ("left wingtip", "left wing 1", "left wing 2", "centreline", "right wing 1", "right wing 2", "right wingtip")
_COMPASS = ("north", "east", "south", "west")
_STEPS = 4


def upgrade_event(event: Json) -> None:
    kind = event["type"]
    for name in ("shooter", "by"):
        if name in event:
            event[name] = _who(event[name])
    if kind == "Briefed":
        event["briefing"] = _briefing(event["scene"])
    if kind in ("Briefed", "Arrived", "StepEnded"):
        event["scene"] = _scene(event["scene"])
    if kind in ("CampaignBegan", "Debriefed", "CampaignEnded", "StormReported", "GroundWarBegan"):
        event["log"] = _log(event["log"])
    if kind == "Debriefed":
        event["entry"] = _entry(event["entry"])
    if kind == "CampaignEnded":
        event["squadron"] = _squadron(event["squadron"])
        event["earlier"] = [_log(log) for log in event["earlier"]]
    if kind in ("StormReported", "GroundWarBegan"):
        event["board"] = fields(event["board"], "destroyed damage arming high_profile hussein cut_off chosen")


def _who(who: Any) -> Any:
    """A Tomcat's id was one that a pack could also give to an aviator."""
    match who:
        case [str(key), str(name)] if name.startswith("Tomcat ") and key == name.lower().replace(" ", "-"):
            return [f"@{key}", name]
    return who


def _in_force(mission: Json, kind: str, amount: str = "value") -> int:
    return sum(effect[amount] for _, effect in mission["effects"] if effect["effect"] == kind)


def _scene(old: Json) -> list[Any]:
    """Format 1 recorded no scene during a Mission Event, so the air combat is always the one at the target."""
    mission = old["mission"]
    setup, battle, shots = mission["setup"], mission["battle"], mission["tracers"]
    target, card = setup["target"], setup["briefing"]
    options = Options(mission)
    sites = [[area, site, *options.battery(area, site)] for area, site in options.sites]
    hits_needed = max(1, target["hits"] + _in_force(mission, "toughness"))
    sizes = sorted({len(force) for force in target["enemies"] or [[]]})
    force = str(sizes[0]) if len(sizes) == 1 else f"{sizes[0]} to {sizes[-1]}"
    at_card = en_route = False
    return [
        *fields(setup, "campaign number of"),
        [*fields(target, "name type emblem naval migs"), force],
        *fields(card, "night stations"),
        min(max(card["weight"] + _in_force(mission, "payload"), 0), 10),
        old["quality"],
        [condition["name"] for condition in mission["conditions"]],
        mission["step"],
        mission["phase"] in ("homebound", "rescue", "recovery"),
        at_card,
        en_route,
        mission["confirmed"],
        not _job_is_done(mission, hits_needed) or _is_under_fire(mission, sites),
        mission["hits"],
        hits_needed,
        mission["aaa"],
        sites,
        [[area, hornet] for area, _, hornet in mission["locks"]],
        [_hornet(hornet, old["weights"], options) for hornet in mission["hornets"]],
        _in_force(mission, "tomcats", "count"),
        [_mig(mig, options) for mig in battle["migs"]],
        [[_type(kind), *fields(kind, "fewest most points")] for kind in old["expected"]],
        *fields(battle, "positioning wingmen engagements"),
        shots["air"],
        [[hornet, store, *aim, hits] for hornet, store, aim, hits in shots["ground"]],
        shots["flak"],
        options.notes(),
    ]


def _job_is_done(mission: Json, hits_needed: int) -> bool:
    if mission["setup"]["target"]["type"] != "strike" or any(mig["present"] for mig in mission["battle"]["migs"]):
        return False
    carried = {store for hornet in mission["hornets"] if hornet["present"] for store in hornet["stores"].values()}
    return mission["hits"] >= hits_needed or (mission["step"] == _STEPS and not carried & {"maverick", "harpoon"})


def _is_under_fire(mission: Json, sites: list[list[Any]]) -> bool:
    areas = {hornet["area"] for hornet in mission["hornets"] if hornet["present"]} - {"air combat"}
    if "target area" in areas:
        return mission["aaa"] != "none" or bool(sites)
    return any(_range(at, area) <= reach for area in areas for at, _, _, reach in sites)


def _range(defended: str, area: str) -> int:
    """From the Target Area or an Approach, to an Approach or a Pre-Approach."""
    side, ring = area.split()
    further = int(ring == "pre-approach")
    if defended == "target area":
        return 1 + further
    turn = (_COMPASS.index(side) - _COMPASS.index(defended.split()[0])) % 4
    return min(turn, 4 - turn) + further


def _hornet(hornet: Json, weights: Json, options: Options) -> list[Any]:
    stores = hornet["stores"]
    return [
        hornet["number"],
        fields(hornet["aviator"], "id call_sign"),
        *fields(hornet["aviator"], "style air ground shaken"),
        *fields(hornet, "section area came_from"),
        [hornet["spent"].get(slot) or stores.get(slot) for slot in _SLOTS],
        sum(weights[stores[slot]] for slot in _SLOTS[1:-1] if slot in stores),
        *fields(hornet, "condition present leaves_after near_miss did_not_move high_visibility evasive"),
        options.cannon_silent(hornet),
        options.hornet_statuses(hornet),
    ]


def _type(aircraft: Json) -> list[Any]:
    return [aircraft["type_id"], *fields(aircraft["type"], "name long_range dogfight")]


def _mig(mig: Json, options: Options) -> list[Any]:
    state = fields(mig, "style defense condition present leaves_after near_miss")
    return [mig["number"], _type(mig), *state, options.mig_statuses(mig)]


def _briefing(old: Json) -> list[Any]:
    mission = old["mission"]
    target, card, enemy = fields(mission["setup"], "target briefing enemy")
    kinds = [enemy["migs"].get(kind, kind) for force in target["enemies"] or () for kind in force]
    is_fleet_defense = target["type"] == "fleet air defense"
    stake = target["values"].get("mig-27", target["points"]) if is_fleet_defense else target["points"]
    stakes = {target["hornets"] - 2: stake, target["hornets"] + 2: -stake}
    return [
        *fields(target, "type text"),
        *fields(card, "range special"),
        min(max(card["certainty"] + _in_force(mission, "intelligence"), 0), 10),
        *(enemy["sams"].get(density, density) for density in fields(target, "target_sams approach_sams")),
        list(dict.fromkeys(kinds)) if target["enemies"] else None,
        target["hornets"],
        {str(size): points for size, points in stakes.items() if size},
        *fields(target, "points values bonus"),
        old["ladder"],
        [[*fields(each, "name text"), old["condition_rules"][each["name"]]] for each in mission["conditions"]],
    ]


def _entry(entry: Json) -> list[Any]:
    mission = fields(entry, "number target type emblem flight hits hits_needed kills hornets_lost aviators_lost")
    return [*mission, *fields(entry, "awards mission_points grade success campaign_points")]


def _log(log: Json) -> list[Any]:
    earned = sum(entry["campaign_points"] for entry in log["entries"]) + sum(points for _, points in log["awards"])
    return [
        *fields(log, "campaign name carrier missions ladder"),
        [_entry(entry) for entry in log["entries"]],
        *fields(log, "outcome won relieved awards unit"),
        earned if log["score"] is None else log["score"],
    ]


def _squadron(squadron: Json) -> list[Any]:
    jets = [fields(jet, "number out_for lost in_a_row") for jet in squadron["jets"]]
    return [squadron["name"], [_career(career) for career in squadron["aviators"]], jets]


def _career(career: Json) -> list[Any]:
    side = career["shaken_side" if career["shaken"] else "steady_side"]
    return [
        *fields(career, "id call_sign"),
        side["style"],
        side["air"] + career["air_marker"],
        side["ground"] + career["ground_marker"],
        side["cool"],
        *fields(career, "air_marker ground_marker shaken grounded in_a_row lost missions kills target_hits"),
    ]
