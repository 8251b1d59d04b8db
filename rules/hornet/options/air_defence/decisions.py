"""How high each Section flies, and how the rescue helicopter goes in."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from rules.core.decisions import Decision, Form, Label, Orders, Question, Shortcut, Subject, Topic, of_kind
from rules.core.prose import grouped, listed, percent, signed
from rules.hornet.decisions.labels import names, subject
from rules.hornet.decisions.plan_aids import seat_id
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import GROUND_MISSILES
from rules.hornet.options.air_defence.bombing import LEVEL, NAPALM, OVERHEAD, Profile, main_weapon
from rules.hornet.options.air_defence.orders import FlyAt, SendHelicopter
from rules.hornet.options.air_defence.phases import on_a_bomb_run, sections_over_the_ground
from rules.hornet.options.air_defence.rescue import awaiting_rescue, helicopter_odds
from rules.hornet.options.air_defence.risks import chance_of_rescue, flown_at, risk
from rules.hornet.options.air_defence.tables import Approach, Delivery, air_defence_tables

STANDING_ORDER = "helicopter"


def profiles_for(mission: Mission, section: Sequence[Hornet]) -> Sequence[Profile]:
    if not on_a_bomb_run(section):
        return OVERHEAD
    return (*OVERHEAD, *LEVEL, NAPALM) if mission.target.napalm else OVERHEAD + LEVEL


def profile_name(section: Sequence[Hornet], profile: Profile) -> str:
    return f"{profile.altitude.label}, {profile.bombing}" if on_a_bomb_run(section) else profile.altitude.label


def altitude_decision(content: BaseContent, mission: Mission) -> Decision | None:
    """The choice of altitudes. It shares the vote on the plan or the move, since no die falls between them."""
    sections = {section[0].number: section for section in sections_over_the_ground(mission)}
    if not sections:
        return None

    def about(hornet: Hornet) -> Subject:
        """Before the first Step a Hornet's subject is its place in the flight, as in the plan."""
        return subject(hornet) if mission.step else subject(hornet)._replace(id=seat_id(mission.hornets.index(hornet)))

    def form() -> Form:
        for number, section in sections.items():
            candidates = [FlyAt(number, profile) for profile in profiles_for(mission, section)]
            describe = partial(_describe_profile, content, mission, section)
            topic = Topic.MOVE if mission.step else Topic.PLAN
            group = tuple(map(about, section))
            yield Question(topic, group[0], f"Altitude of {names(section)}", candidates, describe, group=group)

    def shortcuts(orders: Orders) -> Iterator[Shortcut]:
        for profile in OVERHEAD if len(sections) > 1 else ():
            yield Shortcut(
                f"altitude.{profile.altitude.name}",
                "",
                f"Everyone at {profile.altitude.label}",
                tuple(FlyAt(lead, profile) for lead in sections),
            )

    def summary(orders: Orders) -> Iterator[str]:
        flown = grouped(
            (hornet.name, profile_name(sections[order.hornet], order.profile))
            for order in of_kind(orders, FlyAt)
            for hornet in sections[order.hornet]
        )
        for profile, hornets in flown:
            yield f"Altitude: {profile}" if len(flown) == 1 else f"{listed(hornets)} at {profile}"
        if any(_risky_bombs(content, sections[order.hornet], order.profile) for order in of_kind(orders, FlyAt)):
            yield "at risk from their own bombs"

    question = "How high does each Section fly?"
    return Decision("altitude", "Altitude", question, form, matters=False, shortcuts=shortcuts, summary=summary)


def _risky_bombs(content: BaseContent, section: Sequence[Hornet], profile: Profile) -> list[str]:
    stores = [store for hornet in section for store in hornet.stores.values()] if on_a_bomb_run(section) else []
    return sorted({store.label for store in stores if profile.endangers(air_defence_tables(content).bombing, store)})


def _describe_profile(content: BaseContent, mission: Mission, section: Sequence[Hornet], order: FlyAt) -> Label:
    tables, profile, bombing = air_defence_tables(content), order.profile, on_a_bomb_run(section)
    flown = flown_at(mission, section, profile)
    danger = fmean(risk(content, flown, hornet).overall.hit for hornet in section)
    stores = [store for hornet in section for store in hornet.stores.values()]
    facts, warning = [], ""
    if bombing:
        bomb = next(store for store in map(main_weapon, section) if profile.delivery(store) is profile.bombing)
        release = "released early" if profile.bombing is Delivery.LEVEL else "released overhead"
        facts += [f"bombs {signed(profile.accuracy(tables, bomb))}", release]
        if profile == NAPALM:
            facts.append(f"{signed(tables.napalm.exposure)} to fire at them")
        if risky := _risky_bombs(content, section, profile):
            warning = f"Each {listed(risky)} may hit the Hornet that drops it"
    elif missile := next((store for store in stores if store in GROUND_MISSILES), None):
        facts.append(f"missiles {signed(profile.accuracy(tables, missile))}")
    height = profile.altitude.value
    way = profile.bombing.value.split()[0]
    aliases = (f"{height} {way}", *([height] if profile in OVERHEAD else [way] if profile == NAPALM else []))
    chances = f"about {percent(danger)} each to be hit"
    return Label(profile_name(section, profile), ", ".join(facts), chances, warning, aliases)


def helicopter_decision(content: BaseContent, mission: Mission) -> Decision | None:
    downed = awaiting_rescue(mission)
    if not downed:
        return None

    def describe(hornet: Hornet, order: SendHelicopter) -> Label:
        search = signed(air_defence_tables(content).helicopter.search.get(order.approach, 0))
        danger = percent(helicopter_odds(content, mission, hornet.area, order.approach).hit)
        home = percent(chance_of_rescue(content, mission, hornet, order.approach))
        return Label(order.approach.label, f"{search} to find him, {danger} to be hit", f"{home} to bring him home")

    def form() -> Form:
        for hornet in downed:
            candidates = [SendHelicopter(hornet.number, approach) for approach in Approach]
            # The squadron sends the helicopter, not the aviator who waits for it.
            about = subject(hornet)._replace(owner="")
            yield Question(Topic.MOVE, about, "Rescue helicopter", candidates, partial(describe, hornet))

    def summary(orders: Orders) -> Iterator[str]:
        for order in of_kind(orders, SendHelicopter):
            yield f"{order.approach.label} for {mission.hornet(order.hornet).name}"

    matters = any(any(helicopter_odds(content, mission, hornet.area, Approach.LOW)) for hornet in downed)
    question = "How does the helicopter go in?"
    return Decision("helicopter", "Rescue", question, form, matters, STANDING_ORDER, summary=summary)
