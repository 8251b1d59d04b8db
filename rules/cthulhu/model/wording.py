"""Rules wording, made from the cards so that it cannot disagree with them. All of it is plain text."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from rules.core.prose import counted, grouped, listed, signed, tally
from rules.cthulhu.model import effects
from rules.cthulhu.model.cards import AircraftCard, Band, Draws, EnemyCard, Happening, TargetCard, WeaponCard
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.effects import RollKind, Whom
from rules.cthulhu.model.mission import Load
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.scene import EnemyCardView, LogView, PilotView, TargetView
from rules.cthulhu.model.vocabulary import HARMS, MAX_INSANITY, Exposure, Phobia, Power, Role, Side, Trait

_ROLLS = {
    RollKind.AIR: "rolls against Bandits",
    RollKind.GROUND: "rolls against the Target and Sites",
    RollKind.SUPPRESSION: "Suppression rolls",
    RollKind.ENEMY: "the attack rolls of Sites and Bandits",
    RollKind.SANITY: "rolls to withstand the Target's Insanity Attack",
    RollKind.RESCUE: "rescue rolls",
}
_WHOM = {Whom.ALL: "Every pilot", Whom.RANDOM: "A random pilot", Whom.CHOSEN: "The chosen pilot"}
_EXPOSED = {
    Exposure.ANYWHERE: "each pilot",
    Exposure.LOW: "each pilot at Low altitude",
    Exposure.HIGH: "each pilot at High altitude",
    Exposure.CENTER: "each pilot in the Center",
    Exposure.NEAR: "each pilot in the Center or an Approach",
}

_PHOBIAS = {
    Phobia.ACROPHOBIA: ("{} Stress for each turn begun at High altitude", "cannot be at High altitude"),
    Phobia.AGATEOPHOBIA: ("will not fly with anyone at Level {} or worse",) * 2,
    Phobia.BALLISTOPHOBIA: ("cannot attack or Suppress at range {} or more",) * 2,
    Phobia.CHIROPTOPHOBIA: ("Shaken in a Cthulhu Bandit's area", "Unfit in a Cthulhu Bandit's area"),
    Phobia.CLAUSTROPHOBIA: ("{} Stress for each turn begun at Low altitude", "cannot be at Low altitude"),
    Phobia.DECIDOPHOBIA: ("cannot give or accept Situational Awareness", "cannot use Situational Awareness at all"),
    Phobia.DEMONOPHOBIA: ("cannot enter an Overlord's Center Area", "will not fly against an Overlord"),
    Phobia.DISPOSOPHOBIA: ("spends weapons at most {} at a time",) * 2,
    Phobia.KOPOPHOBIA: ("will not fly to a region of Stress {} or more",) * 2,
    Phobia.MEGALOPHOBIA: ("will not fly against a Target of {} hits or more",) * 2,
    Phobia.MONOPHOBIA: ("Shaken when alone in an area", "Unfit when alone in an area"),
    Phobia.PARALIPOPHOBIA: ("{} Stress for each day that he does not fly",) * 2,
    Phobia.PLUTOPHOBIA: ("his Weight Points are cut by {}",) * 2,
    Phobia.SOTERIOPHOBIA: (
        "{} Stress when another pilot Suppresses an attack on him",
        "{} Stress when an attack on any pilot is Suppressed",
    ),
}


def phobia_effect(content: Content, phobia: Phobia, level: int) -> str:
    if level == MAX_INSANITY:
        return "lost to the squadron for good"
    if level < 2:
        return "no effect yet"
    return _PHOBIAS[phobia][level - 2].format(content.phobias[phobia].figures[level - 2])


def phobia_and_level(pilot: Pilot | PilotView) -> str:
    """Such as "Monophobia 2"; empty for the sane."""
    return f"{pilot.phobia.label} {pilot.insanity}" if pilot.phobia else ""


def stress_and_phobia(pilot: Pilot) -> str:
    return f"at {pilot.stress} Stress, {f'with {phobia_and_level(pilot)}' if pilot.phobia else 'and sane'}"


def ratings(pilot: Pilot) -> str:
    rating = pilot.rating
    speed = "Fast" if rating.fast else "Slow"
    return f"{speed}, air {signed(rating.air)}, ground {signed(rating.ground)}, Cool {rating.cool}"


def aircraft_name(aircraft: AircraftCard) -> str:
    """Its name, with its job if that is not a fighter's: "MQ-47B drone"."""
    jobs = {"drone": aircraft.drone, "radar": aircraft.support, "jammer": aircraft.jamming, "stealth": aircraft.stealth}
    return next((f"{aircraft.name} {job}" for job, does in jobs.items() if does), aircraft.name)


def load_tally(content: Content, load: Load) -> str:
    return tally(content.weapons[key].name for key, count in load.items() for _ in range(count))


def slashed(numbers: Iterable[int]) -> str:
    return "/".join(map(str, sorted(numbers)))


def harms(numbers: Iterable[int]) -> str:
    """Such as "Stress on 4+, Damaged on 8+"."""
    return ", ".join(f"{harm.label} on {number}+" for harm, number in zip(HARMS[1:], sorted(numbers), strict=False))


def weapon_facts(weapon: WeaponCard) -> str:
    if weapon.role is Role.POD:
        return f"loses a Cultist's attack on {slashed(weapon.numbers[:1]) or 'no roll'}"
    facts = ["destroys all in its area" if weapon.nuclear else f"hits on {slashed(weapon.numbers)}"]
    facts.append(f"range {weapon.range}")
    if weapon.role is Role.AIR:
        facts.append("Bandits only")
    if len(weapon.altitudes) == 1:
        facts.append(f"{weapon.altitudes[0].label} only")
    if weapon.only_against:
        facts.append(f"{weapon.only_against.label} only")
    if weapon.against_sites:
        facts.append(f"{signed(weapon.against_sites)} Sites")
    facts += [f"{signed(bonus)} {trait.label}" for trait, bonus in weapon.against.items()]
    if weapon.independent:
        facts.append("picks its own target")
    return ", ".join(facts)


def enemy_facts(card: EnemyCard | EnemyCardView) -> str:
    least = min(card.numbers)
    powers = {
        Power.STRIKE: f"Attacks on {slashed(card.numbers)}",
        Power.EXPLODE: f"Explodes on all in its area, on {slashed(card.numbers)}",
        Power.MADDEN: f"Advances Insanity on {least}+",
        Power.DISPLACE: f"Displaces on {least}+",
        Power.SUMMON: f"Summons a Bandit on {least}+",
        Power.HINDER: f"{signed(-card.numbers[0])} to attacks on the Target",
    }
    facts = [powers[card.power]]
    if card.power in (Power.STRIKE, Power.MADDEN, Power.DISPLACE):
        facts.append(f"range {card.range}")
        if len(card.altitudes) == 1:
            facts.append(f"{card.altitudes[0].label} only")
    return ", ".join(facts)


def insanity_attack(target: TargetCard | TargetView) -> str:
    """Such as "Insanity on 1–4 if Low", which a card prints as "Insanity (4- if Low)"."""
    if (attack := target.insanity) is None:
        return ""
    first, *rest = attack.exposure.value.split()
    where = " ".join([first, *(word if word == "or" else word.title() for word in rest)])
    faces = f"1–{attack.number}" if attack.number > 1 else str(attack.number)
    return f"Insanity on {faces}" if attack.exposure is Exposure.ANYWHERE else f"Insanity on {faces} {where}"


def hits_or_objectives(target: TargetCard | TargetView, hits: int) -> str:
    """Such as "8 hits", or "4 Bandits" if those are the Objectives."""
    return counted(hits, target.objective.label if target.objective else "hit")


def progress(objective: Side | None, hits: int, needed: int) -> str:
    """Such as "3 of 8 hits"."""
    return "Destroyed" if hits >= needed else f"{hits} of {counted(needed, objective.label if objective else 'hit')}"


def verdict(log: LogView) -> str:
    """A finished campaign's grade, and whether that is a win."""
    return f"{'Victory' if log.won else 'Overrun' if log.overrun else 'No victory'}: {log.grade}"


def defences(target: TargetCard) -> str:
    def drawn(kind: str, draws: Draws) -> str:
        counts = {"per Approach": draws.approach, "Center": draws.center}
        return f"{kind}: {', '.join(f'{count} {place}' for place, count in counts.items() if count) or 'none'}"

    return f"{drawn('Sites', target.sites)} · {drawn('Bandits', target.bandits)}"


def region(band: Band) -> str:
    weight = f"{signed(band.payload)} WP, " if band.payload else ""
    return f"{weight}{band.stress} Stress, {counted(band.insanity_rolls, 'Insanity roll')}"


def target_notes(target: TargetCard | TargetView) -> Iterator[str]:
    yield from (trait.label for trait in target.traits)
    if target.stays and not target.overlord:
        yield "Improvement"
    if target.insanity:
        yield insanity_attack(target)
    if target.stress:
        yield f"Stress {target.stress}"
    if target.overkill:
        yield f"Overkill {signed(target.overkill)}"


def target_rules(content: Content, target: TargetCard) -> Iterator[str]:
    """A sentence of rules for each of the Target's notes that affects the flight."""
    if attack := target.insanity:
        exposed = _EXPOSED[attack.exposure]
        yield f"Insanity: every turn, {exposed} rolls a die plus Cool, and gains a Level on {attack.number} or less."
    if not target.objective:
        for trait in target.traits:
            if meaning := _trait_rule(content, trait):
                yield f"{trait.label}: {meaning}."
    if target.overkill:
        extra = hits_or_objectives(target, target.overkill)
        yield f"Overkill: {content.scoring.overkill} more VP for {extra} beyond those needed."


def _trait_rule(content: Content, trait: Trait) -> str:
    rules = {
        Trait.SMALL: f"{signed(content.combat.small_target)} to hit it",
        Trait.DISPERSED: "at most one hit from each weapon",
        Trait.HARDENED: "each weapon's first hit is ignored",
    }
    suited = (weapon for weapon in content.weapons.values() if trait in weapon.against)
    bonuses = grouped((weapon.name, signed(weapon.against[trait])) for weapon in suited)
    return rules.get(trait) or ", ".join(f"{bonus} with the {listed(names)}" for bonus, names in bonuses)


def describe_happening(happening: Happening) -> str:
    if not happening.options:
        return describe_all(happening.effects)
    return "Choose one. " + " ".join(f"{one.label}: {describe_all(one.effects)}" for one in happening.options)


def describe_all(all_effects: Iterable[effects.Personal | effects.General | effects.Payload], chosen: str = "") -> str:
    """Effects on the same pilots share a sentence. `chosen` names the chosen pilot, once there is one."""
    subjects = _WHOM | {Whom.CHOSEN: chosen} if chosen else _WHOM
    phrases_by_subject: dict[Whom, list[str]] = {}
    sentences = []
    for effect in all_effects:
        if isinstance(effect, effects.Personal):
            phrases_by_subject.setdefault(effect.who, []).append(_describe_personal(effect))
        else:
            sentences.append(_describe_general(effect))
    personal = [f"{subjects[whom]} {' and '.join(phrases)}." for whom, phrases in phrases_by_subject.items()]
    return " ".join(personal + sentences) or "No effect."


def _describe_personal(effect: effects.Personal) -> str:
    match effect:
        case effects.Stress():
            return f"{'suffers' if effect.value > 0 else 'sheds'} {abs(effect.value)} Stress"
        case effects.Insanity():
            return f"{'gains' if effect.value > 0 else 'sheds'} {counted(abs(effect.value), 'Level')} of Insanity"
        case effects.Experience():
            return f"earns {effect.value} Experience"
        case effects.Awareness():
            return f"{'gains' if effect.value > 0 else 'loses'} {abs(effect.value)} Situational Awareness"
        case effects.Abort():
            return "turns back"
        case effects.Displace():
            return "is Displaced to a random area"
        case effects.Expend():
            kind = {Role.AIR: "air-to-air missile"}.get(effect.role, f"{effect.role} weapon")
            return f"spends {counted(effect.count, kind)}"
        case _:
            assert_never(effect)


def _more_or_fewer(value: int, noun: str) -> str:
    return counted(abs(value), f"{'more' if value > 0 else 'fewer'} {noun}")


def _describe_general(effect: effects.General | effects.Payload) -> str:
    match effect:
        case effects.Modify():
            return f"{signed(effect.value)} to {_ROLLS[effect.roll]}."
        case effects.Attunement():
            return "Each pilot adds his Level of Insanity to his attacks and Suppressions."
        case effects.Turns():
            return f"{_more_or_fewer(effect.value, 'turn')} over the Target."
        case effects.InsanityRolls():
            return f"{_more_or_fewer(effect.value, 'Insanity roll')} after the mission."
        case effects.Payload():
            return f"{signed(effect.value)} to each aircraft's Weight Points."
        case effects.Defenders():
            return f"{_more_or_fewer(effect.value, effect.side.label)}{' drawn for the Center' * (effect.value > 0)}."
        case effects.Toughness():
            return f"The Target needs {_more_or_fewer(effect.value, 'hit')}."
        case effects.SoPoints():
            return f"{'Gain' if effect.value > 0 else 'Lose'} {abs(effect.value)} SO."
        case effects.MoveTrack():
            return f"{signed(effect.value)} on the {effect.track.label} track."
        case effects.Ambush():
            victims = "A random aircraft is" if effect.count == 1 else f"{effect.count} times, a random aircraft is"
            return f"{victims} attacked ({harms(effect.numbers)}), with no Suppressing or Evading."
        case _:
            assert_never(effect)
