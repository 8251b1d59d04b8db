"""The day's Target, and what else SO points can buy at dawn."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Form, Label, Orders, Question, Refusal, Topic, of_kind
from rules.core.prose import counted
from rules.cthulhu import days
from rules.cthulhu.arming import so_refusal
from rules.cthulhu.content import Content
from rules.cthulhu.orders import Duty, Rebuild, ShoreLeave, Task
from rules.cthulhu.preflight import prospect
from rules.cthulhu.questions.labels import SQUADRON
from rules.cthulhu.state import Campaign
from rules.cthulhu.terms import Fate
from rules.cthulhu.wording import job, target_notes


def tasks(content: Content, state: Campaign) -> list[Task]:
    strikes = [Task(Duty.STRIKE, key) for key in days.on_offer(content, state)]
    return [*strikes, Task(Duty.STAND_DOWN), *([] if state.flown_today else [Task(Duty.RECONNOITRE)])]


def wrecks(state: Campaign) -> list[str]:
    return [pilot.id for pilot in state.pilots if pilot.fate is Fate.WRECKED]


def leave_is_useful(content: Content, state: Campaign) -> bool:
    return state.log.so >= content.costs.shore_leave and any(pilot.stress for pilot in state.serving)


def _task_label(content: Content, state: Campaign, task: Task) -> Label:
    costs, overlords = content.costs, days.overlords(content, state.in_play)
    left_standing = len(overlords) - (task.target in overlords)
    doomed = left_standing >= content.insanity.overlords
    warning = f"{left_standing} Overlords at dusk lose the campaign" if doomed else ""
    if task.duty is Duty.RECONNOITRE:
        return Label(
            f"Draw {counted(costs.targets_bought, 'more Target')}", f"{costs.more_targets} SO", aliases=("draw",)
        )
    if task.target is None:
        text, hint = (
            ("No second mission", "") if state.flown_today else ("Day off", "all rest; each track falls back 1")
        )
        return Label(text, hint, warning=warning, aliases=("rest", "stand down"))
    mission = prospect(content, state, task.target)
    target = mission.target
    facts = [f"{target.points} VP", job(target, mission.hits_needed), f"up to {target.aircraft} aircraft"]
    return Label(target.name, ", ".join([*facts, *target_notes(target)]), warning=warning, aliases=(task.target,))


def tasking_decision(content: Content, state: Campaign) -> Decision:
    costs = content.costs
    describe = partial(_task_label, content, state)

    def describe_leave(order: ShoreLeave) -> Label:
        if not order.granted:
            return Label("No leave", aliases=("no",), idle=True)
        hint = f"{costs.shore_leave} SO; everyone sheds Cool + {content.combat.rest} Stress at once"
        return Label("Shore leave", hint, aliases=("yes",))

    def describe_drone(order: Rebuild) -> Label:
        if not order.bought:
            return Label("Not today", aliases=("no",), idle=True)
        return Label(f"Replace {state.pilot(order.drone).name}", f"{costs.drone} SO", aliases=("yes",))

    def refuse(cost: int, so: int, order: ShoreLeave | Rebuild) -> Refusal | None:
        return so_refusal(cost, so) if (order.granted if isinstance(order, ShoreLeave) else order.bought) else None

    def form() -> Form:
        refusal = partial(days.task_refusal, content, state)
        task = yield Question(Topic.PLAN, SQUADRON, "Target", tasks(content, state), describe, refusal)
        if state.flown_today or task.duty is Duty.RECONNOITRE:
            return
        so = state.log.so
        leaves = [ShoreLeave(False), ShoreLeave(True)]
        leave = yield Question(
            Topic.PLAN, SQUADRON, "Leave", leaves, describe_leave, partial(refuse, costs.shore_leave, so)
        )
        so -= costs.shore_leave * leave.granted
        for drone in wrecks(state):
            candidates = [Rebuild(drone, False), Rebuild(drone, True)]
            prompt = f"Drone {state.pilot(drone).name}"
            order = yield Question(
                Topic.PLAN, SQUADRON, prompt, candidates, describe_drone, partial(refuse, costs.drone, so)
            )
            so -= costs.drone * order.bought

    def summary(orders: Orders) -> Iterator[str]:
        for task in of_kind(orders, Task):
            label = describe(task)
            price = f" for {costs.more_targets} SO" * (task.duty is Duty.RECONNOITRE)
            yield f"Strike {label.text}" if task.target else label.text + price
            yield from [label.warning] * bool(label.warning)
        yield from (f"Shore leave for {costs.shore_leave} SO" for one in of_kind(orders, ShoreLeave) if one.granted)
        yield from (
            f"{describe_drone(one).text} for {costs.drone} SO" for one in of_kind(orders, Rebuild) if one.bought
        )

    if state.flown_today:
        question = "Do the pilots who stayed on deck fly a Secondary Target?"
        return Decision("secondary", "A second mission", question, form, summary=summary)
    if state.scramble and days.can_fly(content, state, state.scramble):
        matters = leave_is_useful(content, state) or bool(wrecks(state) and state.log.so >= costs.drone)
        question = f"{content.targets[state.scramble].name} must be flown. Is anything bought first?"
        return Decision("tasking", "Scramble!", question, form, matters, summary=summary)
    return Decision("tasking", "The day's Target", "Where does the squadron strike?", form, summary=summary)
