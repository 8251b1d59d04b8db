"""The shape of all that is stored, and whether data of one shape loads as another with nothing lost.

`python -m tests.bot.services.transfer.shapes` records today's shapes.
Run it for each release, and after raising a format.
"""

import json
from pathlib import Path

from pydantic import TypeAdapter

from bot.campaigns.campaign import FORMAT, Campaign
from bot.campaigns.posts import POSTS
from bot.campaigns.saved_game import Save
from bot.campaigns.transaction import Draft
from bot.games import GAMES
from rules.core.standing import AutoplaySettings

RECORDED = Path(__file__).with_name("shapes.json")
FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")


def shapes_of(records):
    """JSON Schemas. Only the names in `records` count: those in `$defs` are Python's, and may change."""
    adapters = [(name, "validation", TypeAdapter(kind)) for name, kind in records.items()]
    schemas, shared = TypeAdapter.json_schemas(adapters)
    return {"records": {name: schema for (name, _), schema in schemas.items()}, "$defs": shared["$defs"]}


def present_shapes():
    table = {"campaign": Campaign, "save": Save, "draft": Draft, "conduct": AutoplaySettings, **_named("post", POSTS)}
    shapes = {"table": {"format": FORMAT, **shapes_of(table)}}
    for ruleset, *_ in GAMES:
        records = {"content": ruleset.content_type, "state": ruleset.state_type}
        records |= _named("event", ruleset.events) | _named("order", ruleset.orders)
        choices = {order.id: list(order.choices) for order in ruleset.standing_orders.values()}
        shapes[ruleset.id] = {"format": ruleset.format, "standing": choices, **shapes_of(records)}
    return shapes


def _named(noun, codec):
    return {f"{noun} {name}": kind for name, kind in sorted(codec.kinds.items())}


def breaches(old, new):
    """Each way in which data of the old shapes would be refused or misread by the new."""
    comparison = _Comparison(old["$defs"], new["$defs"])
    found = comparison.fields("", old["records"], new["records"])
    for order, choices in old.get("standing", {}).items():
        found += [f"standing order {order}: {gone} is gone" for gone in {*choices} - {*new["standing"].get(order, ())}]
    return [breach.lstrip(".") for breach in found]


class _Comparison:
    def __init__(self, old_definitions, new_definitions):
        self._definitions = old_definitions, new_definitions
        self._open = set()

    def fields(self, path, old, new):
        gone = [f"{path}.{name} is gone" for name in old if name not in new]
        return gone + [each for name in old if name in new for each in self.of(f"{path}.{name}", old[name], new[name])]

    def of(self, path, old, new):
        if olds := old.get("anyOf", old.get("oneOf")):
            return [each for one in olds for each in self.of(path, one, new)]
        if news := new.get("anyOf", new.get("oneOf")):
            fits = [self.of(path, old, one) for one in news]
            return min(fits, key=lambda found: (f"{path} has another type" in found, len(found)))
        if "$ref" in old or "$ref" in new:
            return self._referred(path, old, new)
        if old.get("type") != new.get("type", old.get("type")):
            return [f"{path} has another type"]
        return [*_narrowings(path, old, new), *self._inside(path, old, new)]

    def _referred(self, path, *schemas):
        pair = tuple(schema.get("$ref", id(schema)) for schema in schemas)
        if pair in self._open:
            return []  # A card's choice holds effects, of which it is one.
        self._open.add(pair)
        found = self.of(path, *map(_resolved, schemas, self._definitions))
        self._open.remove(pair)
        return found

    def _inside(self, path, old, new):
        known = old.get("properties", {})
        yield from self.fields(path, known, new.get("properties", {}))
        yield from (f"{path}.{name} has no default" for name in new.get("required", ()) if name not in known)
        for part in ("items", "additionalProperties", "propertyNames"):
            if isinstance(old.get(part), dict) and isinstance(new.get(part), dict):
                yield from self.of(f"{path}.*", old[part], new[part])
        yield from self.fields(path, old.get("patternProperties", {}), new.get("patternProperties", {}))
        # A NamedTuple is stored as a list, so its fields keep their places.
        places = [dict(enumerate(schema.get("prefixItems", ()))) for schema in (old, new)]
        yield from self.fields(path, *places)
        titles = [item.get("title") for item in places[1].values()]
        for place, item in places[0].items():
            if "title" in item and item["title"] in titles and titles.index(item["title"]) != place:
                yield f"{path}.{place} has moved"


def _resolved(schema, definitions):
    return definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def _narrowings(path, old, new):
    if allowed := _values(new):
        yield from (f"{path} may no longer be {gone}" for gone in _values(old) or ["anything"] if gone not in allowed)
    for bounds, sign in ((FLOORS, 1), (CEILINGS, -1)):
        for bound in bounds:
            if bound in new and (bound not in old or sign * new[bound] > sign * old[bound]):
                yield f"{path} has a tighter {bound}"


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum")


def _bare(value):
    """Without the docstrings and defaults, which are not stored."""
    if isinstance(value, list):
        return list(map(_bare, value))
    if not isinstance(value, dict):
        return value
    kept = {key: inner for key, inner in value.items() if key not in ("description", "default", "discriminator")}
    for key, inner in kept.items():
        if key == "properties":
            kept[key] = {name: _bare({k: v for k, v in each.items() if k != "title"}) for name, each in inner.items()}
        else:
            kept[key] = _bare(inner)
    return kept


def _a_record_a_line(value, depth=3):
    if not depth or not isinstance(value, dict):
        return json.dumps(_bare(value), separators=(",", ":"))
    lines = [f"{json.dumps(key)}:{_a_record_a_line(inner, depth - 1)}" for key, inner in value.items()]
    return "{\n" + ",\n".join(lines) + "\n}"


if __name__ == "__main__":
    RECORDED.write_text(_a_record_a_line(present_shapes()) + "\n", encoding="utf-8")
