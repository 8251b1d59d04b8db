from dataclasses import make_dataclass
from types import SimpleNamespace

import pytest

from rules.core.codec import Codec
from rules.core.events import Event


def module_with(name, **fields):
    return SimpleNamespace(record=make_dataclass(name, fields.items(), bases=(Event,)))


def test_a_record_is_stored_under_its_name_wherever_it_is_defined():
    before, after = module_with("Sunk", ship=str), module_with("Sunk", ship=str)
    stored = Codec(Event, before).dump(before.record("Kirov"))
    assert stored == {"type": "Sunk", "ship": "Kirov"}
    assert Codec(Event, after).load(stored) == after.record("Kirov")


def test_two_records_of_one_name_are_refused():
    with pytest.raises(TypeError, match="Sunk"):
        Codec(Event, module_with("Sunk", ship=str), module_with("Sunk", submarine=str))
