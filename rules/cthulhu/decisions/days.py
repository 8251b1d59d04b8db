"""The day's Target, and what else SO points can buy at the start of a day."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Form, Label, Orders, Question, Refusal, Topic, of_kind
from rules.core.prose import counted
from rules.cthulhu.campaign import days
from rules.cthulhu.campaign.briefing import mission_against
from rules.cthulhu.campaign.overlords import overlords_in_play, world_is_overrun
from rules.cthulhu.decisions.labels import SQUADRON
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Duty, Rebuild, ShoreLeave, Task
from rules.cthulhu.model.so_points import so_refusal
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Fate
from rules.cthulhu.model.wording import hits_or_objectives, target_notes


def tasks(content: Content, state: Campaign) -> list[Task]:
    """Each Task that a player might think of, legal or not."""
    candidates = [Task(Duty.STRIKE, key) for key in days.on_offer(content, state)]
    candidates.append(Task(Duty.STAND_DOWN))
    if not state.flown_today:
        candidates.append(Task(Duty.RECONNOITRE))
    return candidates


def wrecked_drones(state: Campaign) -> list[str]:
    return [pilot.id for pilot in state.pilots if pilot.fate is Fate.WRECKED]


def leave_is_useful(content: Content, state: Campaign) -> bool:
    return state.log.so >= content.costs.shore_leave and any(pilot.stress for pilot in state.serving)


def _task_label(content: Content, state: Campaign, task: Task) -> Label:
    costs = content.costs
    if task.duty is Duty.RECONNOITRE:
        text = f"Draw {counted(costs.targets_bought, 'more Target')}"
        return Label(text, f"{costs.more_targets} SO", aliases=("draw",))
    warning = _overlord_warning(content, state, task)
    if task.target is None:
        aliases = ("rest", "stand down")
        if state.flown_today:
            return Label("No second mission", warning=warning, aliases=aliases)
        return Label("Day off", "all rest; each track falls back 1", warning=warning, aliases=aliases)
    mission = mission_against(content, state, task.target)
    target = mission.target
    facts = [
        f"{target.points} VP",
        hits_or_objectives(target, mission.hits_needed),
        f"up to {target.aircraft} aircraft",
        *target_notes(target),
    ]
    return Label(target.name, ", ".join(facts), warning=warning, aliases=(task.target,))


def _overlord_warning(content: Content, state: Campaign, task: Task) -> str:
    """A warning if the world would be overrun even though this Task succeeded."""
    left = [key for key in overlords_in_play(content, state.in_play) if key != task.target]
    return f"{len(left)} Overlords at dusk lose the campaign" if world_is_overrun(content, left) else ""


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
        buying = order.granted if isinstance(order, ShoreLeave) else order.bought
        return so_refusal(cost, so) if buying else None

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
        for drone in wrecked_drones(state):
            candidates = [Rebuild(drone, False), Rebuild(drone, True)]
            prompt = f"Drone {state.pilot(drone).name}"
            order = yield Question(
                Topic.PLAN, SQUADRON, prompt, candidates, describe_drone, partial(refuse, costs.drone, so)
            )
            so -= costs.drone * order.bought

    def summary(orders: Orders) -> Iterator[str]:
        for task in of_kind(orders, Task):
            label = describe(task)
            if task.target:
                yield f"Strike {label.text}"
            elif task.duty is Duty.RECONNOITRE:
                yield f"{label.text} for {costs.more_targets} SO"
            else:
                yield label.text
            if label.warning:
                yield label.warning
        for leave in of_kind(orders, ShoreLeave):
            if leave.granted:
                yield f"Shore leave for {costs.shore_leave} SO"
        for rebuild in of_kind(orders, Rebuild):
            if rebuild.bought:
                yield f"{describe_drone(rebuild).text} for {costs.drone} SO"

    if state.flown_today:
        question = "Do the pilots who stayed on deck fly a Secondary Target?"
        return Decision("secondary", "A second mission", question, form, summary=summary)
    if state.scramble and days.can_fly(content, state, state.scramble):
        matters = leave_is_useful(content, state) or bool(wrecked_drones(state) and state.log.so >= costs.drone)
        question = f"{content.targets[state.scramble].name} must be flown. Is anything bought first?"
        return Decision("tasking", "Scramble!", question, form, matters, summary=summary)
    return Decision("tasking", "The day's Target", "Where does the squadron strike?", form, summary=summary)
