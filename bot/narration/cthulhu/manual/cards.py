"""Each card and counter in words, with every value marked by where it comes from."""

from collections.abc import Iterator

from bot.narration.figures import Figures
from bot.narration.markup import bold, escape
from rules.core.prose import listed, signed
from rules.cthulhu.mission.enemy_attacks import HARMFUL, VICTIMLESS
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.pilots import new_pilot
from rules.cthulhu.model.vocabulary import Phobia, Power, Rank, Role, Timing
from rules.cthulhu.model.wording import describe_all, describe_happening, insanity_attack, phobia_effect, ratings

_POWERS = {
    Power.STRIKE: "attacks on {numbers}",
    Power.EXPLODE: "explodes on everyone in its area, on {numbers}, and is destroyed even if Suppressed",
    Power.MADDEN: "Advances Insanity on {numbers} or more",
    Power.DISPLACE: "Displaces on {numbers} or more",
    Power.SUMMON: "draws a Bandit into its area on {numbers} or more; can be Suppressed, not Evaded",
    Power.HINDER: "takes {numbers} from every attack on the Target or Objectives",
}


def figures_of(content: Content, marked: bool = True) -> Figures:
    forms = {
        "replacement": lambda row: f"{row.rank.label}, Level {row.insanity}",
        "ranks": lambda ranks: ", ".join(f"{ranks.count(rank)} {rank.label}" for rank in dict.fromkeys(ranks)),
        "signs": lambda values: "/".join(map(signed, values)),
        "grades": lambda grades: listed(escape(grade.name) for grade in grades if grade.win),
    }
    return Figures(content, forms, marked)


def weapon(content: Content, figures: Figures, key: str) -> str:
    card, fill = content.weapons[key], figures.within(f"weapons.{key}")
    if card.role is Role.POD:
        return fill("weight {weight}; loses a Cultist's attack on {numbers} or more")
    facts = ["weight {weight}"] * (card.role is not Role.CANNON)
    facts += ["destroys all in its area" if card.nuclear else "hits on {numbers}", "range {range}"]
    facts += ["{altitudes} only"] * (len(card.altitudes) == 1)
    facts += ["{only_against} Sites and Targets only"] * bool(card.only_against)
    facts += ["{against_sites:+} against Sites"] * bool(card.against_sites) + ["{against:each +}"] * bool(card.against)
    facts += ["each picks its own target"] * card.independent + ["{cost} SO"] * bool(card.cost)
    return fill(", ".join(facts))


def weapon_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    card, fill = content.weapons[key], figures.within(f"weapons.{key}")
    yield f"{card.role.label}: {weapon(content, figures, key)}."
    if card.role is not Role.CANNON:
        yield fill("From {since}. A flight may carry {counters}.")
    if card.fixed_only_until:
        yield fill("Until {fixed_only_until} it attacks only what is Fixed.")
    if card.counts_as:
        yield f"It goes wherever these do: {', '.join(escape(content.weapons[kin].name) for kin in card.counts_as)}."


def enemy(content: Content, figures: Figures, key: str) -> str:
    card = content.enemies[key]
    facts = [f"{'Cultist' if card.cultist else 'Cthulhu'} {card.side.label}", _POWERS[card.power]]
    facts += ["range {range}"] * (card.power not in (*VICTIMLESS, Power.EXPLODE))
    facts += ["{altitudes} only"] * (len(card.altitudes) == 1) + ["moves {speed}"] * (card.speed != 1)
    facts += ["never Destroys with one attack"] * (card.power in HARMFUL and len(card.numbers) < 3)
    facts += ["{defense:+} to hit it"] * bool(card.defense) + ["{traits}"] * (card.cultist and bool(card.traits))
    return figures.within(f"enemies.{key}")(", ".join(facts))


def aircraft(content: Content, figures: Figures, key: str) -> str:
    card = content.aircraft[key]
    facts = ["{payload} Weight Points"] * bool(card.payload) + ["costs {cost} SO"] * bool(card.cost)
    facts += ["a drone"] * card.drone + ["flies outside the limit and shares Awareness"] * card.support
    facts += ["stealth {stealth}"] * bool(card.stealth) + ["takes {jamming} from Sites' attacks"] * bool(card.jamming)
    facts += ["gives the others {air_bonus:+} against Bandits"] * bool(card.air_bonus)
    return figures.within(f"aircraft.{key}")(", ".join(facts))


def aircraft_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    yield aircraft(content, figures, key)
    names = ", ".join(escape(content.weapons[one].name) for one in content.aircraft[key].weapons)
    yield f"Weapons: {figures.mark(f'aircraft.{key}.weapons', names or 'none')}"


def phobia(content: Content, figures: Figures, key: Phobia) -> str:
    second, third = (figures.mark(f"phobias.{key}.figures", phobia_effect(content, key, level)) for level in (2, 3))
    return f"{escape(content.phobias[key].fear)}. Level 2: {second}. Level 3: {third}."


def target_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    card, fill = content.targets[key], figures.within(f"targets.{key}")
    yield from [f"*{escape(card.text)}*"] * bool(card.text)
    yield fill(
        f"{{points}} VP · {{hits}} {f'{card.objective.label}s' if card.objective else 'hits'} · {{aircraft}} aircraft"
    )
    yield fill("Sites: {sites.approach} per Approach, {sites.center} in the Center")
    yield fill("Bandits: {bandits.approach} per Approach, {bandits.center} in the Center")
    notes = ["Tracks: {tracks:each +}"] + ["{traits}"] * bool(card.traits)
    yield fill(
        " · ".join(notes + ["Stress {stress}"] * bool(card.stress) + ["Overkill {overkill:+}"] * bool(card.overkill))
    )
    if card.insanity:
        yield figures.mark(f"targets.{key}.insanity", insanity_attack(card))
    if card.improvement:
        yield f"While it stands: {figures.mark(f'targets.{key}.improvement', describe_all(card.improvement))}"


def event_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    for timing in Timing:
        part = content.events[key].at(timing)
        path = f"events.{key}.{timing.name.lower()}.{'options' if part.options else 'effects'}"
        yield f"{timing.label}: {bold(part.name)}. {figures.mark(path, escape(describe_happening(part)))}"


def pilot_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    card = content.pilots[key]
    yield figures.mark(f"pilots.{key}.aircraft", escape(content.aircraft[card.aircraft].name))
    for rank in [Rank.AVERAGE] if content.aircraft[card.aircraft].drone else Rank:
        pilot = new_pilot(content, key, rank)
        text = f"{ratings(pilot)}, Okay to {pilot.rating.okay}, Shaken to {pilot.rating.shaken}"
        yield f"**{rank.label}:** {figures.mark(f'pilots.{key}.ranks', text)}"


def campaign(content: Content, figures: Figures, key: str) -> str:
    fill = figures.within(f"campaigns.{key}")
    term = "{days} days, {so} SO, grades at {grades}"
    terms = (
        f"{length.label} {figures.fill(term, f'campaigns.{key}.lengths.{length}.')}"
        for length in content.campaigns[key].lengths
    )
    return fill(
        f"{{year}}, {{tier}}, {{cultists}} Cultist counters, {{ordinary_events}} ordinary Events. {'; '.join(terms)}."
    )


def campaign_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    card = content.campaigns[key]
    yield from [f"*{escape(card.text)}*"] * bool(card.text)
    yield campaign(content, figures, key)
    for row, band in enumerate(card.bands, start=1):
        facts = figures.within(f"campaigns.{key}.bands.{row}")(
            "{payload:+} WP, {stress} Stress, {insanity_rolls} Insanity"
        )
        yield f"{bold(band.name)}: {facts}"
    special = ", ".join(escape(content.weapons[one].name) for one in card.special_weapons) or "none"
    yield f"Special weapons: {figures.mark(f'campaigns.{key}.special_weapons', special)}"
