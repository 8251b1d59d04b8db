"""The base game, the theatres and the optional rules are stored as one game."""

from typing import Annotated

import pytest
from pydantic import TypeAdapter, ValidationError

from rules.core.codec import adapter
from rules.hornet.model.extensions import Extension
from rules.hornet.ruleset import HORNET, OPTIONAL_RULES

CONTENT = HORNET.built_in_content
STATE = adapter(HORNET.state_type)


@pytest.mark.parametrize("offering", [offering.id for offering in HORNET.scenarios(CONTENT)])
def test_every_theatre_and_optional_rule_loads_as_it_was_saved(offering):
    state = HORNET.begin(CONTENT, offering, "", list(OPTIONAL_RULES))
    loaded = STATE.validate_json(STATE.dump_json(state))
    assert (type(loaded.theatre), loaded.rules) == (type(state.theatre), tuple(OPTIONAL_RULES))


@pytest.mark.parametrize("change", [{"rules": ["tankers"]}, {"theatre": {"kind": "pacific"}}])
def test_a_save_with_an_unknown_rule_or_theatre_is_refused(change):
    saved = STATE.dump_python(HORNET.begin(CONTENT, "desert-storm", "", ()), mode="json")
    with pytest.raises(ValidationError):
        STATE.validate_python(saved | change)


def test_a_field_whose_type_was_never_named_cannot_be_stored():
    with pytest.raises(TypeError, match="a tanker's state is not known"):
        TypeAdapter(Annotated[object, Extension("a tanker's state")])


def test_the_theatres_follow_the_campaigns_in_the_content_and_the_optional_rules_come_last():
    tables = list(CONTENT.model_dump())
    assert tables[:7] == ["campaigns", "tours", "training", "operations", "desert_storm", "north_atlantic", "targets"]
    assert tables[-4:] == ["air_defence", "gun_parks", "friction", "set_pieces"]
