"""§9.0: the questions that open a Step."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import product

from rules.core.decisions import Decision, Form, Label, Orders, Question, Refusal, Shortcut, Topic, of_kind
from rules.core.prose import grouped, listed, signed
from rules.hornet.decisions.labels import area_label, is_everyone, names, subject
from rules.hornet.decisions.routine import egress
from rules.hornet.mission.movement import move_refusal, singles, visibility_refusal
from rules.hornet.mission.position import position_matters
from rules.hornet.model.aircraft import Hornet, ground_weapons
from rules.hornet.model.areas import Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Expose, Jettison, Join, Move
from rules.hornet.model.vocabulary import GROUND_WEAPONS, Store
from rules.hornet.model.wording import stores_tally


def join_decision(content: BaseContent, mission: Mission) -> Decision | None:
    alone = singles(mission)
    areas = {hornet.area for hornet in alone}
    no_two_share_an_area = len(areas) == len(alone)
    if no_two_share_an_area:
        return None

    def describe(order: Join) -> Label:
        if order.partner is None:
            return Label("Stay single", aliases=("no", "alone"), idle=True)
        partner = mission.hornet(order.partner)
        return Label(f"Join {partner.name}", "a Section for the rest of the mission", aliases=(partner.name,))

    def form() -> Form:
        waiting = list(alone)
        while waiting:
            hornet = waiting.pop(0)
            if partners := [other.number for other in waiting if other.area is hornet.area]:
                candidates = [Join(hornet.number, partner) for partner in (None, *partners)]
                order = yield Question(Topic.MOVE, subject(hornet), "Form a new Section", candidates, describe)
                waiting = [other for other in waiting if other.number != order.partner]

    def summary(orders: Orders) -> Iterator[str]:
        for order in of_kind(orders, Join):
            if order.partner is not None:
                yield f"{names(map(mission.hornet, (order.hornet, order.partner)))} join up"

    question = "Where does each Section fly?"
    return Decision("join", "Movement", question, form, position_matters(mission), egress(mission), summary=summary)


def move_decision(content: BaseContent, mission: Mission) -> Decision | None:
    sections = mission.sections()

    def describe(hornet: Hornet, order: Move) -> Label:
        if order.area is hornet.area:
            return area_label(mission, order.area, f"Stay in {order.area.label}", idle=True)
        return area_label(mission, order.area)

    def refuse(hornet: Hornet, order: Move) -> Refusal | None:
        return move_refusal(mission, hornet, order.area)

    def form() -> Form:
        for section in sections:
            lead = section[0]
            candidates = _moves(lead.number, lead.area)
            prompt = f"Move {names(section)}"
            yield Question(
                Topic.MOVE,
                subject(lead),
                prompt,
                candidates,
                partial(describe, lead),
                partial(refuse, lead),
                group=tuple(map(subject, section)),
            )

    def summary(orders: Orders) -> Iterator[str]:
        destinations = {order.hornet: order.area for order in of_kind(orders, Move)}
        moves = grouped(
            (hornet.name, destinations[section[0].number].label)
            for section in sections
            for hornet in section
            if destinations[section[0].number] is not hornet.area
        )
        yield from [f"{listed(movers)} to {area}" for area, movers in moves] or ["Everyone stays put"]
        staying = [section for section in sections if destinations[section[0].number] is section[0].area]
        over_target = [section for section in staying if section[0].area is Area.TARGET]
        if moves and over_target:
            yield f"Staying in the Target Area: {names(hornet for section in over_target for hornet in section)}"

    question = "Where does each Section fly?"
    return Decision("move", "Movement", question, form, position_matters(mission), egress(mission), summary=summary)


@lru_cache(maxsize=256)
def _moves(hornet: int, origin: Area) -> tuple[Move, ...]:
    return tuple(Move(hornet, area) for area in sorted(Area, key=lambda area: area is not origin))


def visibility_decision(content: BaseContent, mission: Mission) -> Decision | None:
    over_target = [hornet for hornet in mission.strikers if hornet.area is Area.TARGET and not hornet.damaged]
    if not over_target:
        return None

    def describe(order: Expose) -> Label:
        if not order.high_visibility:
            return Label("Normal attack", aliases=("normal", "no"), idle=True)
        gain = signed(content.ground_attack.high_visibility)
        sams, aaa = signed(content.sams.exposure.high_visibility), signed(content.aaa.exposure.high_visibility)
        return Label(
            "High Visibility",
            f"{gain} to hit; SAMs lock on at {sams}, AAA fires at {aaa}",
            aliases=("hv", "hi-vis", "yes"),
        )

    def refuse(order: Expose) -> Refusal | None:
        return visibility_refusal(mission) if order.high_visibility else None

    def form() -> Form:
        for hornet in over_target:
            candidates = [Expose(hornet.number, False), Expose(hornet.number, True)]
            yield Question(Topic.MOVE, subject(hornet), "Attack run", candidates, describe, refuse)

    def summary(orders: Orders) -> Iterator[str]:
        if exposed := [mission.hornet(order.hornet) for order in of_kind(orders, Expose) if order.high_visibility]:
            yield f"High Visibility: {'all of them' if is_everyone(exposed, over_target) else names(exposed)}"

    def shortcuts(orders: Orders) -> Iterator[Shortcut]:
        if len(over_target) > 1 and visibility_refusal(mission) is None:
            for exposed, run in ((True, "High Visibility"), (False, "Normal attack")):
                yield Shortcut(
                    f"expose.{exposed}",
                    "",
                    f"Everyone: {run}",
                    tuple(Expose(hornet.number, exposed) for hornet in over_target),
                )

    question = "Who goes High Visibility?"
    matters, standing = position_matters(mission), egress(mission)
    return Decision(
        "visibility", "Attack runs", question, form, matters, standing, shortcuts=shortcuts, summary=summary
    )


def jettison_decision(content: BaseContent, mission: Mission) -> Decision | None:
    def describe(hornet: Hornet, order: Jettison) -> Label:
        if not order.stores:
            return Label("Keep everything", aliases=("none", "keep"), idle=True)
        aliases: tuple[str, ...] = (stores_tally(order.stores),)
        if order.stores == ground_weapons(hornet):
            return Label(f"Drop {aliases[0]}", "all his ground weapons", aliases=(*aliases, "ground weapons"))
        return Label(
            f"Drop {aliases[0]}", aliases=(*aliases, "all") if len(order.stores) == len(hornet.stores) else aliases
        )

    def form() -> Form:
        for hornet in mission.flying:
            if hornet.stores:
                candidates = _jettisons(hornet.number, tuple(sorted(hornet.stores.values())))
                yield Question(Topic.MOVE, subject(hornet), "Jettison", candidates, partial(describe, hornet))

    def summary(orders: Orders) -> Iterator[str]:
        for order in of_kind(orders, Jettison):
            if order.stores:
                yield f"{mission.hornet(order.hornet).name} jettisons {stores_tally(order.stores)}"

    title, question = "Jettison", "Does anyone drop his stores before the fight?"
    if mission.air_step == 1:
        # Weight costs nothing at long range, so this is asked only of a crew that has opted in.
        return Decision("jettison", title, question, form, standing_order="first-jettison", summary=summary)
    matters = bool(mission.fight.present) and any(map(ground_weapons, mission.escorts))
    return Decision("jettison", title, question, form, matters, summary=summary, only_wastes=not matters)


@lru_cache(maxsize=1024)
def _jettisons(hornet: int, stores: Sequence[Store]) -> tuple[Jettison, ...]:
    """Every selection from a sorted load: nothing, then those that spare the air-to-air missiles, largest first."""
    counts = Counter(stores)
    selections = [
        tuple(store for store, dropped in zip(counts, amounts, strict=True) for _ in range(dropped))
        for amounts in product(*(range(count + 1) for count in counts.values()))
    ]
    selections.sort(key=lambda some: (bool(some), any(store not in GROUND_WEAPONS for store in some), -len(some)))
    return tuple(Jettison(hornet, selection) for selection in selections)
