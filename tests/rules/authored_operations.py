"""Operations as an author might write them: the smallest, and the most awkward that the check allows."""

from rules.core.packs import Pack, lay_over
from rules.hornet.ruleset import HORNET

ID = "operation-test"
TAINT = "¤"
"""Starts every hostile text, so that a test can tell whether the asterisk after it was escaped."""


def operation(objectives, **fields):
    """Each objective gives only what is particular to it. A finale called `end` is added."""
    plain = {"at": [50, 50], "hits": 4}
    cards = {key: {"name": key.title(), **plain, **it} for key, it in (objectives | {"end": {"finale": True}}).items()}
    card = {"name": "Test", "tier": "standard", "carrier": "USS Test", "station": [5, 5], "missions": 4}
    card |= {"enemy": {"quality": "normal"}, "outcomes": [1, 2, 3, 4], "endings": [{"name": "End", "text": "Over."}]}
    return card | {"objectives": cards} | fields


def with_operation(card):
    return lay_over(Pack("a.toml", {"a.toml": {"operations": {ID: card}}}), HORNET, HORNET.built_in_content)


def hostile(length):
    return f"{TAINT}{'*' * length}"[:length]


def overloaded(text=hostile, place=lambda: [50, 50]):
    """Everything at its limit, with `text(length)` for every name and line, and `place()` for every place."""
    keys = [f"o{number}" for number in range(15)]
    effects = [{"effect": "support strike", "aircraft": text(40), "aim": "aaa", "attacks": 1, "hits": [9]}] * 4
    facts = ["all-home", "ace-flying", *(f"{key}-standing" for key in keys[:6])]

    def worded(**more):
        return {"name": text(40), "text": text(240), **more}

    def objective(**more):
        story = dict.fromkeys(facts, text(240))
        return worded(at=place(), migs="light", gain=20, cost=20, reward=effects, briefing=story, **more)

    objectives = {key: objective(lasts=2, hits=1) for key in keys[:13]} | {
        key: objective(after=["o0"]) for key in keys[13:]
    }
    clock = {"cost": 20, "damages": 6, "repairs": keys, "reinforces": effects, "stopped_by": "o1"}
    side = {"style": "normal", "air": 0, "ground": 5, "cool": 0}
    aviator = {"biography": text(240), "steady": side, "shaken": side}
    card = operation(
        objectives,
        **worded(carrier=text(40), squadron=text(40), station=place()),
        aviators={f"a{number}": aviator | {"call_sign": f"{number}{text(14)}"} for number in range(24)},
        land=[[place() for _ in range(80)] for _ in range(12)],
        places=[{"name": text(40), "at": place()} for _ in range(8)],
        clocks={f"c{length}": worded(length=length, **clock) for length in (1, 2, 7, 8)},
        ace=worded(call_sign=text(10), aircraft="mig-29"),
        rescue=worded(),
        endings=[{"name": text(40), "text": text(600)}],
        epilogue=dict.fromkeys(facts, text(240)),
    )
    card["objectives"]["end"] |= objective()
    return card
