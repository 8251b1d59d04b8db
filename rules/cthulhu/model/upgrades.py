"""How Cthulhu Conflict's stored data gets from each format to the next.

Everything here reads and writes plain JSON, and imports none of the game: the rules change, and old data does not.
"""

from typing import Any

from rules.core.upgrades import Json, Upgrade, fields

_MADDENED = {
    "in center": ["center"],
    "in center or approach": ["center", "n approach", "e approach", "s approach", "w approach"],
}


def _event_to_format_2(event: Json) -> None:
    """In format 1 a scene was a copy of the whole mission, and a board held copies of the pilots and the log."""
    if "scene" in event:
        event["scene"] = _scene(event["scene"])
    if "board" in event:
        event["board"] = _board(event["board"])


def _scene(mission: Json) -> list[Any]:
    target = mission["target"]
    attack = target["insanity"]
    is_attacking = attack and mission["hits"] < mission["hits_needed"]
    return [
        *fields(mission, "campaign day days"),
        [
            mission["target_id"],
            *fields(target, "name emblem objective points overkill stress traits"),
            "overlord" in target["traits"] or bool(target["improvement"]),
            attack and fields(attack, "number exposure"),
        ],
        fields(mission["band"], "name payload stress"),
        *fields(mission, "improvements insanity_rolls"),
        mission["center_draws"]["bandit"],
        *fields(mission, "hits hits_needed turn turns on_display"),
        mission["leg"] == "home-bound",
        _MADDENED.get(attack["exposure"], []) if is_attacking else [],
        [_flier(mission, flier) for flier in mission["flight"]],
        [_enemy(enemy) for enemy in mission["enemies"]],
        [_enemy(enemy) for enemy in mission["fallen"]],
        mission["tracers"],
    ]


def _flier(mission: Json, flier: Json) -> list[Any]:
    pilot = flier["pilot"]
    status = _status(pilot)
    if pilot["insanity"] >= 2 and status != "unfit" and _is_afraid(mission, flier):
        status = "shaken" if pilot["insanity"] == 2 else "unfit"
    return [
        _pilot(pilot),
        status,
        flier["fast"] if mission["turn"] else pilot["rating"]["fast" if status == "okay" else "shaken_fast"],
        *fields(flier, "armed load"),
        list(flier["just_spent"]),
        *fields(flier, "payload awareness area came_from altitude damaged present"),
        flier["fell"] is not None,
    ]


def _is_afraid(mission: Json, flier: Json) -> bool:
    if not (mission["on_display"] and flier["present"]):
        return False
    area, phobia = flier["area"], flier["pilot"]["phobia"]
    if phobia == "monophobia":
        return sum(other["present"] and other["area"] == area for other in mission["flight"]) == 1
    here = [enemy["card"] for enemy in mission["enemies"] if enemy["area"] == area]
    return phobia == "chiroptophobia" and any(card["side"] == "bandit" and not card["cultist"] for card in here)


def _status(pilot: Json) -> str:
    if pilot["stress"] > pilot["rating"]["shaken"] or pilot["insanity"] >= 4:
        return "unfit"
    return "shaken" if pilot["stress"] > pilot["rating"]["okay"] else "okay"


def _pilot(pilot: Json) -> list[Any]:
    return [
        *fields(pilot, "id name aircraft drone rank"),
        fields(pilot["rating"], "okay shaken cool fast air ground"),
        pilot["stress"],
        _status(pilot),
        *fields(pilot, "phobia insanity fate missions kills hits"),
    ]


def _enemy(enemy: Json) -> list[Any]:
    card = fields(enemy["card"], "name side shape power numbers range altitudes defense")
    return [enemy["number"], card, *fields(enemy, "area came_from")]


def _board(board: Json) -> list[Any]:
    log = board["log"]
    columns = "day target_id target objective flight hits hits_needed aircraft_lost awards"
    entries = [fields(entry, columns) for entry in log["entries"]]
    return [
        *fields(board, "card squadron"),
        [_pilot(pilot) for pilot in board["pilots"]],
        [*fields(log, "name day days so ladder tracks"), entries, *fields(log, "grade won overrun")],
        *fields(board, "offered in_play scramble"),
    ]


UPGRADES = {1: Upgrade(event=_event_to_format_2)}
