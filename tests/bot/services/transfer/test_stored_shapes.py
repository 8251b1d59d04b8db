"""Stored data goes by the names of fields, enum values, events and orders, so a careless refactor would strand it."""

import json
from dataclasses import dataclass, field, make_dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

import pytest
from pydantic import Field, create_model

from bot.campaigns.definition import GameDefinition
from rules.core.content import Record
from rules.core.upgrades import Upgrade
from tests.bot.services.transfer.files import DEFINITIONS, exported, imported
from tests.bot.services.transfer.shapes import RECORDED, breaches, present_shapes, shapes_of


def test_what_the_last_release_stored_still_loads():
    present = present_shapes()
    for part, recorded in json.loads(RECORDED.read_text(encoding="utf-8")).items():
        assert recorded["format"] == present[part]["format"], "Run python -m tests.bot.services.transfer.shapes"
        assert breaches(recorded, present[part]) == [], "See Changing what is stored, in docs/architecture.md"


def state(name="State", phases=("plan", "fly"), pair=("id", "name"), most=9, more=(), hits="hits"):
    who = NamedTuple(f"{name}Who", [(each, str) for each in pair])
    phase = StrEnum(f"{name}Phase", phases)
    fields = [("phase", phase), ("flight", list[who] | None), (hits, Annotated[int, Field(le=most)]), *more]
    return shapes_of({"state": make_dataclass(name, fields)})


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"name": "Renamed"}, []),
        ({"phases": ("plan", "refuel", "fly")}, []),
        ({"more": [("fuel", int, field(default=0))]}, []),
        ({"most": 10}, []),
        ({"more": [("fuel", int)]}, ["state.fuel has no default"]),
        ({"hits": "damage"}, ["state.hits is gone", "state.damage has no default"]),
        ({"phases": ("plan", "cruise")}, ["state.phase may no longer be fly"]),
        ({"most": 8}, ["state.hits has a tighter maximum"]),
        ({"pair": ("id", "name", "rank")}, ["state.flight.* has a tighter minItems"]),
    ],
)
def test_a_change_is_a_breach_only_if_old_data_would_not_load(change, expected):
    assert breaches(state(), state(**change)) == expected


def test_swapping_the_fields_of_a_named_tuple_is_a_breach():
    assert breaches(state(), state(pair=("name", "id")))


class Tankers(Record):
    fuel: int


@pytest.mark.parametrize("game", DEFINITIONS)
def test_a_later_release_can_add_a_content_table_and_a_field(game, monkeypatch):
    today = DEFINITIONS[game]

    @dataclass
    class State(today.ruleset.state_type):
        __qualname__ = "State"
        fuel: int = 2

    # The rules pickle a state to copy it, and pickle finds a class by its name.
    monkeypatch.setitem(globals(), "State", State)

    class Later(type(today.ruleset)):
        format = today.ruleset.format + 1
        content_type = create_model("Content", __base__=today.ruleset.content_type, tankers=(Tankers, ...))
        state_type = State
        upgrades = {format - 1: Upgrade(content=lambda content: content.update(tankers={"fuel": 4}))}  # noqa: RUF012

    later = imported(
        exported(game), {game: GameDefinition(Later(), today.advisor, today.narrator, today.content)}
    ).saved_game.game
    assert (later.content.tankers.fuel, later.state.fuel) == (4, 2)
