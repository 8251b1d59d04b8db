"""The questions about the islands, the airlift, the staff's priority, and when the war next stops."""

from rules.atlantic.command.model import orders
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.vocabulary import Lift
from rules.atlantic.supplies import loads_a_day
from rules.atlantic.theatre import TURNS_A_DAY
from rules.atlantic.vocabulary import ISLANDS, REAR, BaseId, Side, companies, supplies
from rules.core.decisions import Aim, Label, Question, Subject, Topic
from rules.core.prose import counted

REPORT_WORDS = {0: "When something needs a decision", TURNS_A_DAY: "At least every day", 1: "Every turn"}
PRIORITY_WORDS = {
    Aim.JOB: "War aims",
    Aim.POINTS: "Sinking ships",
    Aim.SAFETY: "Sparing ships",
    Aim.REST: "Sparing aircraft",
}


def _headquarters(side: Side) -> Subject:
    return Subject(f"{side}.headquarters", "Headquarters", side.value)


def report_question(theatre: CommandTheatre, side: Side) -> Question:
    spans = dict.fromkeys([theatre.commands[side].report_every, *REPORT_WORDS])
    return Question(
        Topic.PLAN,
        _headquarters(side),
        "Next report",
        [orders.SetReports(side, every) for every in spans],
        lambda order: Label(REPORT_WORDS[order.every], idle=not order.every),
    )


def priority_question(theatre: CommandTheatre, side: Side) -> Question:
    def describe(order: orders.SetPriority) -> Label:
        return Label(PRIORITY_WORDS[order.aim], "The staff favours such a plan at the next stop")

    aims = dict.fromkeys([theatre.commands[side].priority, *PRIORITY_WORDS])
    candidates = [orders.SetPriority(side, aim) for aim in aims]
    return Question(Topic.PLAN, _headquarters(side), "Priority", candidates, describe)


def lift_words(order: orders.SetAirlift) -> str:
    if order.to:
        return f"Airlift {order.lift} to {order.to.place}"
    return "No airlift" if order.lift is Lift.NONE else "Airlift to the weaker island"


def airlift_question(theatre: CommandTheatre, side: Side) -> Question:
    command = theatre.commands[side]
    held = [key for key, base in theatre.war.bases.items() if base.holder is side and key is not REAR[side]]
    lifts: list[tuple[Lift, BaseId | None]] = [(command.lift, command.lift_to), (Lift.AS_NEEDED, None)]
    lifts += [(lift, key) for key in held for lift in (Lift.TROOPS, Lift.SUPPLIES)]
    lifts.append((Lift.NONE, None))

    def describe(order: orders.SetAirlift) -> Label:
        hint = f"{counted(loads_a_day(theatre, side), 'load')} a day"
        if order.to:
            base = theatre.war.bases[order.to]
            hint += f" · it has {companies(base.troops[side])} and {supplies(base.supplies[side])}"
            if theatre.is_closed(order.to):
                return Label(lift_words(order), hint, warning=f"The airfield on {order.to.place} is closed")
        return Label(lift_words(order), "" if order.lift is Lift.NONE else hint, idle=order.lift is Lift.NONE)

    candidates = [orders.SetAirlift(side, *lift) for lift in dict.fromkeys(lifts)]
    return Question(Topic.ARM, _headquarters(side), "Airlift", candidates, describe)


def island_questions(theatre: CommandTheatre, side: Side) -> list[Question]:
    return [
        _garrison(theatre, side, key) if theatre.war.bases[key].holder is side else _attack(theatre, side, key)
        for key in ISLANDS
    ]


def _island(side: Side, key: BaseId) -> Subject:
    """The same subject as its airfield's."""
    return Subject(f"{side}.field.{key}", key.label, side.value)


def _garrison(theatre: CommandTheatre, side: Side, key: BaseId) -> Question:
    base, is_abandoned = theatre.war.bases[key], key in theatre.commands[side].abandoned
    is_closed = theatre.is_closed(key)

    def describe(order: orders.SetGarrison) -> Label:
        if not order.abandon:
            return Label("Hold", f"{companies(base.troops[side])} and {supplies(base.supplies[side])}", idle=True)
        way_out = (
            "Its airfield is closed: only ships can take men off" if is_closed else "Its aircraft and troops leave"
        )
        warning = f"It is worth {theatre.card.victory.island} points"
        return Label("Abandon", way_out, warning=warning, aliases=("evacuate",))

    candidates = [orders.SetGarrison(side, key, abandon) for abandon in (is_abandoned, not is_abandoned)]
    return Question(Topic.PLAN, _island(side, key), "Garrison", candidates, describe)


def _attack(theatre: CommandTheatre, side: Side, key: BaseId) -> Question:
    tables = theatre.card.land

    def describe(order: orders.SetAttackLevel) -> Label:
        if not order.level:
            return Label("Level by the odds", "Once troops are ashore: the better the odds, the higher", idle=True)
        cost = supplies(order.level * theatre.card.supplies.per_level)
        hint = f"{cost} a turn · each point of fire kills on {order.level * tables.fire}%, on both sides"
        closes = " · closes the airfield" if order.level == tables.most_level else ""
        return Label(f"Level {order.level}", hint + closes, aliases=(str(order.level),))

    levels = dict.fromkeys([theatre.commands[side].attack_levels.get(key, 0), *range(tables.most_level + 1)])
    candidates = [orders.SetAttackLevel(side, key, level) for level in levels]
    return Question(Topic.ATTACK, _island(side, key), "Land attack", candidates, describe)
