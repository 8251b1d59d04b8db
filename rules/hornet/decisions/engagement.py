"""§10.0: Wingmen, and who takes which MiG."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Form, Label, Orders, Question, Refusal, Topic, of_kind
from rules.core.prose import grouped, listed, percent, signed
from rules.hornet.decisions.labels import subject
from rules.hornet.mission import odds
from rules.hornet.mission.engagement import free_migs, hornet_can_act, mig_can_attack, pickers
from rules.hornet.mission.fire_position import mig_has_a_shot
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Cover, Engage


def _standing(mission: Mission, order: str) -> str | None:
    """The standing order that may answer, or None on an air-only mission, where air combat is always asked."""
    return None if mission.air_only else order


def wingmen_decision(content: BaseContent, mission: Mission) -> Decision | None:
    escorts = mission.escorts
    if len(escorts) < 2:
        return None

    def describe(order: Cover) -> Label:
        if order.leader is None:
            return Label("Fight on his own", aliases=("no", "none", "free"), idle=True)
        leader = mission.hornet(order.leader)
        hint = "may cancel attacks on his Leader, but makes none of his own"
        return Label(f"Cover {leader.name}", hint, aliases=(leader.name,))

    def refuse(hornet: Hornet, wingmen: dict[int, int], order: Cover) -> Refusal | None:
        if order.leader is None:
            return None
        if not hornet_can_act(hornet):
            cause = "is damaged" if hornet.damaged else "has had a Near Miss"
            return Refusal(f"{hornet.name} {cause}, and cannot be a Wingman.", "10.0")
        if hornet.number in wingmen:
            return Refusal(f"{hornet.name} has a Wingman, so he is a Leader.", "10.0")
        if order.leader in wingmen.values():
            return Refusal(f"{mission.hornet(order.leader).name} is himself a Wingman.", "10.0")
        if order.leader in wingmen:
            return Refusal(f"{mission.hornet(order.leader).name} already has a Wingman.", "10.0")
        return None

    def form() -> Form:
        wingmen: dict[int, int] = {}
        for hornet in escorts:
            others = sorted(
                (other for other in escorts if other is not hornet), key=lambda other: other.section != hornet.section
            )
            candidates = [Cover(hornet.number, None), *(Cover(hornet.number, other.number) for other in others)]
            order = yield Question(
                Topic.ENGAGE, subject(hornet), "Wingman", candidates, describe, partial(refuse, hornet, wingmen)
            )
            if order.leader is not None:
                wingmen[order.leader] = hornet.number

    def summary(orders: Orders) -> Iterator[str]:
        for order in of_kind(orders, Cover):
            if order.leader is not None:
                yield f"{mission.hornet(order.hornet).name} covers {mission.hornet(order.leader).name}"

    matters = any(mig_can_attack(mig, mission.air_step) for mig in mission.fight.migs)
    question = "Who takes which MiG, and who flies as a Wingman?"
    return Decision("wingmen", "Dogfight", question, form, matters, _standing(mission, "wingmen"), summary=summary)


def may_double_up(free: int, still_to_pick: int) -> bool:
    """Whether a Hornet may pick a MiG that is engaged: only if those still to pick can engage every free MiG."""
    return free <= still_to_pick


def engage_decision(content: BaseContent, mission: Mission) -> Decision | None:
    hornets = pickers(mission)
    if not hornets:
        return None

    def describe(hornet: Hornet, order: Engage) -> Label:
        mig = mission.fight.mig(order.mig)
        fires = mig_can_attack(mig, mission.air_step) and mig_has_a_shot(mission, mig)
        threat = f"fires at {signed(mig.type.value(mission.air_step) or 0)}" if fires else "cannot fire"
        statuses = [status.words.lower() for status in mission.status(mig)]
        hint = ", ".join(["damaged" if mig.damaged else mig.style.label, *statuses, threat])
        shot = odds.hornet_shot(content, mission, hornet, mig)
        kill = shot.hit if mig.damaged else shot.destroyed
        chances = f"{percent(kill)} to kill" + ("" if mig.damaged else f", {percent(shot.damaged)} to damage")
        warning = "" if shot.hit else f"{hornet.name} has no shot at it in this Step"
        return Label(mig.name, hint, chances, warning, aliases=(str(mig.number), f"#{mig.number}"))

    def refuse(free: list[int], still_to_pick: int, order: Engage) -> Refusal | None:
        if order.mig in free or may_double_up(len(free), still_to_pick):
            return None
        return Refusal(f"{mission.fight.mig(order.mig).name} is already engaged, and another MiG is not.", "10.0")

    def form() -> Form:
        free = [mig.number for mig in free_migs(mission)]
        for picked, hornet in enumerate(hornets, start=1):
            migs = sorted(mission.fight.present, key=lambda mig: mig.number not in free)
            candidates = [Engage(hornet.number, mig.number) for mig in migs]
            refusal = partial(refuse, free, len(hornets) - picked)
            order = yield Question(
                Topic.ENGAGE, subject(hornet), "Engage", candidates, partial(describe, hornet), refusal
            )
            free = [number for number in free if number != order.mig]

    def summary(orders: Orders) -> Iterator[str]:
        picks = (
            (mission.hornet(pick.hornet).name, mission.fight.mig(pick.mig).name) for pick in of_kind(orders, Engage)
        )
        for mig, attackers in grouped(picks):
            yield f"{listed(attackers)} on {mig}"

    title = "Long-range combat" if mission.air_step == 1 else "Dogfight"
    standing = _standing(mission, "engagements")
    return Decision("engage", title, "Who takes which MiG?", form, standing_order=standing, summary=summary)
