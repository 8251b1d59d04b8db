"""The rules wording of card effects, made from the effects so that it cannot disagree with them."""

from collections import Counter
from collections.abc import Iterable
from typing import assert_never

from rules.core.prose import counted, listed, signed, signed_count, tallied
from rules.hornet.model import effects
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Aviator
from rules.hornet.model.cards import Ratings, TargetCard
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import RollKind
from rules.hornet.model.vocabulary import Installation, Store

_ROLLS = {
    RollKind.POSITIONING: "the positioning roll (higher favours the enemy)",
    RollKind.FIGHTER_PRESENCE: "the roll for enemy aircraft",
    RollKind.HORNET_LONG_RANGE: "Hornets' long-range shots",
    RollKind.HORNET_DOGFIGHT: "Hornets' dogfight shots",
    RollKind.MIG_FIRE: "MiGs' shots",
    RollKind.GROUND_ATTACK: "ground attacks",
    RollKind.LOCK_ON: "SAM lock-ons",
    RollKind.AAA: "AAA fire",
    RollKind.LANDING: "damaged Hornets' landing rolls (higher is worse)",
    RollKind.RESCUE: "rescue rolls",
    RollKind.PILOT_CHECK: "Pilot Checks",
    RollKind.HORNET_CHECK: "Hornet Checks",
}


def plural_tally(nouns: Iterable[str]) -> str:
    """Nouns with their counts, such as "2 HARMs, Mk.83"."""
    return ", ".join(tallied(nouns))


def stores_tally(stores: Iterable[Store]) -> str:
    return plural_tally(store.label for store in sorted(stores, key=list(Store).index))


def expected_force(target: TargetCard) -> str:
    """How many aircraft an air-only mission's card may send: "6", or "6 to 7"."""
    sizes = [len(force) for force in target.enemies or ()] or [0]
    return str(max(sizes)) if min(sizes) == max(sizes) else f"{min(sizes)} to {max(sizes)}"


def describe_all(all_effects: Iterable[effects.Effect], content: BaseContent) -> str:
    return " ".join(describe(effect, content) for effect in all_effects) or "No effect."


def describe(effect: effects.Effect, content: BaseContent) -> str:
    """What an effect does, in one sentence of plain text."""
    match effect:
        case effects.Modify():
            weapons = f" with the {listed(store.label for store in effect.stores)}" if effect.stores else ""
            return f"{signed(effect.value)} to {_ROLLS[effect.roll]}{weapons}."
        case effects.Shortage():
            allowance = f"at most {effect.left}" if effect.left else "no"
            return f"The flight may carry {allowance} {effect.store.label} counters."
        case effects.Payload():
            return f"{signed(effect.value)} to each Hornet's weight limit."
        case effects.Intelligence():
            return f"{signed(effect.value)} to the Certainty of the reported SAMs."
        case effects.Toughness():
            hits = counted(abs(effect.value), "more hit" if effect.value > 0 else "fewer hit")
            return f"A ground Target takes {hits} to destroy."
        case effects.Points():
            points = signed_count(effect.value, "Mission Point")
            return f"{points} if the job is finished." if effect.if_destroyed else f"{points}."
        case effects.NoHighVisibility():
            return "No High Visibility attacks."
        case effects.Tomcats():
            return f"{counted(effect.count, 'F-14')} in support, with one shot each in every Step."
        case effects.SupportStrike():
            aim = "Target Area's SAMs" if effect.aim is Installation.SAMS else Aim(effect.aim).label
            needed = "/".join(map(str, effect.hits))
            attacks = counted(effect.attacks, f"{effect.aircraft} attack")
            return f"{attacks} on the {aim} before Step 1, hitting on {needed}."
        case effects.MoreMigs():
            return f"More enemies at the target: {_aircraft(effect.enemies, content)}."
        case effects.FewerMigs():
            return f"{counted(effect.count, 'enemy fighter')} fewer at the target, except on a Fighter Sweep."
        case effects.MobileSams():
            return f"The SAM site in a random Approach grows by {counted(effect.levels, 'size')}."
        case effects.FewerSams():
            return f"SAMs and AAA are {counted(effect.levels, 'level')} thinner, down to Minimal."
        case effects.Ace():
            aircraft, skill = content.aircraft[effect.aircraft].name, effect.skill
            against = f"{signed(-skill)} to shots at him and {signed(effects.ELUSIVE)} to their results"
            return f"{effect.call_sign} joins the fight in a {aircraft}, with {signed(skill)} to his shots, {against}."
        case effects.GroundFire():
            modifier = f" at {signed(effect.value)}" if effect.value else ""
            return f"Ground fire at {counted(effect.hornets, 'random Hornet')}, rolled as a SAM's result{modifier}."
        case effects.LoseStore():
            who = "each Hornet" if effect.hornets == 12 else counted(effect.hornets, "random Hornet")
            return f"The heaviest store is lost from {who}."
        case effects.TurnBack():
            return "A random Hornet returns to the carrier."
        case effects.Dogfight():
            return f"The whole flight fights one round of dogfight against {_aircraft(effect.enemies, content)}."
        case effects.Choice():
            branches = (f"{branch.label}: {describe_all(branch.effects, content)}" for branch in effect.options)
            return f"Choose one. {' Or: '.join(branches)}"
        case _:
            assert_never(effect)


def _aircraft(types: Iterable[str], content: BaseContent) -> str:
    names = Counter(content.aircraft[kind].name for kind in types)
    return listed(counted(count, name) for name, count in names.items())


def ratings(side: Ratings | Aviator) -> str:
    return f"{side.style.label}, air {signed(side.air)}, ground {signed(side.ground)}, Cool {signed(side.cool)}"
