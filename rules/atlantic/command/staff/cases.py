"""Each plan's title, and its advocate's line: what it gains and what it risks, in this position."""

from rules.atlantic.command.model.vocabulary import Cargo
from rules.atlantic.command.staff.errands import Errand
from rules.atlantic.command.staff.fleet import FleetPlan
from rules.atlantic.vocabulary import Duty, Task, companies
from rules.core.decisions import Aim
from rules.core.prose import capital, counted


def case_for(plan: FleetPlan, job: FleetPlan) -> tuple[str, str]:
    """`job` is the plan that puts the side's job first, which the others are measured against."""
    if plan.aim is Aim.JOB:
        return _for_the_job(plan)
    return _for_points(plan, job) if plan.aim is Aim.POINTS else _for_safety(plan, job)


def _worth(plan: FleetPlan, errand: Errand) -> int:
    return sum(map(plan.theatre.worth, errand.force.ships))


def _on_the_surface(plan: FleetPlan) -> list[Errand]:
    """The most valuable first."""
    errands = [each for each in plan.errands if each.force.duty is not Duty.PATROL and each.task is not Task.RETURN]
    return sorted(errands, key=lambda errand: -_worth(plan, errand))


def _stake(plan: FleetPlan) -> tuple[str, str, str]:
    """The job now: as a title, as what doing it gains, and as what is risked by doing something else."""
    seen, theatre = plan.seen, plan.theatre
    if key := plan.island:
        swing = f"{capital(key.place)} will count {theatre.card.victory.island} points for one side or the other."
        if not seen.holds(key):
            return f"Take {key.place}", swing, f"the assault on {key.place} has less behind it"
        title = f"Hold {key.place}" if seen.battle else f"Stop the landing on {key.place}"
        return title, swing, f"{key.place} will be harder to hold"
    if seen.own_convoys:
        convoy = seen.own_convoys[0]
        cargo = counted(sum(ship.troops + ship.supplies for ship in convoy.ships), "unit")
        return (
            f"Fight {convoy.name} through",
            f"Its {cargo} of cargo get every escort.",
            f"{convoy.name} has less cover",
        )
    if contact := seen.enemy_convoy:
        gain = f"Everything in reach goes for its {counted(len(contact.ships), 'ship')}."
        return f"Stop {contact.name}", gain, f"more of {contact.name} may get through"
    if seen.expects_convoys:
        return "Bar the way to Britain", "The next convoy must pass our submarines.", "a convoy may slip by"
    return (
        "Guard the approaches",
        "The fleet is in place for whatever comes next.",
        "we shall be slower to the next fight",
    )


def _for_the_job(plan: FleetPlan) -> tuple[str, str]:
    title, gain, _ = _stake(plan)
    errands = [errand for errand in _on_the_surface(plan) if errand.task is not Task.TRANSPORT]
    errand = max(errands, key=lambda each: plan.seen.threats[each.goal] * _worth(plan, each), default=None)
    if errand and (threat := plan.seen.threats[errand.goal]):
        where = plan.theatre.area_name(errand.goal)
        return title, f"{gain} But {threat} enemy aircraft can strike {errand.force.name} at {where}."
    if any(contact.laden for contact in plan.seen.contacts):
        return title, f"{gain} But our aircraft will strike however many fighters guard the target."
    return title, f"{gain} But we pass up other targets."


def _for_points(plan: FleetPlan, job: FleetPlan) -> tuple[str, str]:
    risk = _stake(job)[2] if job.seen.has_a_job else "it will fight back"
    hunter = max((errand for errand in plan.errands if errand.prey), key=lambda errand: _worth(plan, errand))
    prey = plan.seen.command.contacts[hunter.prey]
    worth, where = plan.theatre.contact_worth(prey), plan.theatre.area_name(prey.area)
    if prey is job.seen.enemy_convoy:
        gain = f"We make for {where}, where its ships are worth {worth} points, instead of lying in its path"
        return f"Chase {prey.name}", f"{gain}, but it may have moved on."
    return f"Go for {prey.name}", f"Its ships at {where} are worth {worth} points, but {risk}."


def _for_safety(plan: FleetPlan, job: FleetPlan) -> tuple[str, str]:
    seen, theatre = plan.seen, plan.theatre
    risk = _stake(job)[2] if job.island or seen.has_a_job else "we shall sink less"
    if plan.island and seen.holds(plan.island) and seen.is_hopeless(plan.island):
        aircraft = 0 if theatre.is_closed(plan.island) else sum(theatre.war.bases[plan.island].aircraft.values())
        saved = f"Its {aircraft} aircraft and the fleet live" if aircraft else "The fleet lives"
        return f"Abandon {plan.island.place}", f"{saved} to fight again, but it costs us the island."
    if job.objective and plan.objective is not job.objective and not seen.battle:
        garrison = companies(seen.garrison(job.objective))
        gain = f"It has {garrison}, and our troops are too few to be sure of it"
        return f"Leave {job.objective.place} alone", f"{gain}. They live, but the enemy keeps its points."
    bolder = {errand.force.name: errand for errand in job.errands}
    for errand in sorted(_on_the_surface(plan), key=lambda each: each.force.duty is not Duty.CONVOY):
        other, name = bolder.get(errand.force.name), errand.force.name
        if other and errand.force.duty is Duty.CONVOY and errand.cargo is Cargo.WAIT:
            gain = (
                f"Its ships are worth {_worth(plan, errand)} points, and are safer at {theatre.area_name(errand.goal)}"
            )
            return f"Hold {name} back", f"{gain}, but Britain gets none of its cargo while it waits."
        if other and errand.task is Task.TRANSPORT and errand.goal == other.goal and errand.via != other.via:
            way = f"by {theatre.area_name(errand.via)}" if errand.via else "straight on"
            return f"Route {name} {way}", f"That way is less exposed, but {risk}."
        if other and errand.goal != other.goal and not errand.escorts and errand.task is not Task.TRANSPORT:
            where, instead = theatre.area_name(errand.goal), theatre.area_name(other.goal)
            gain = f"Its ships are worth {_worth(plan, errand)} points, and are safer there than at {instead}"
            title = f"Keep {name} at {where}" if errand.force.area == errand.goal else f"Shelter {name} at {where}"
            return title, f"{gain}, but {risk}."
    if seen.battle and not seen.holds(seen.battle):
        return (
            f"Wear {seen.battle.place} down",
            "A lighter attack spares men and supplies, but its airfield stays open.",
        )
    if boats := [errand for errand in plan.errands if errand.task is Task.SUBMARINE and not errand.escorts]:
        gain = "Our boats keep off the enemy's track, so fewer are sunk"
        return f"Lie in wait at {theatre.area_name(boats[0].goal)}", f"{gain}, but {risk}."
    return "Spare the aircraft", f"They strike only where fighter cover is thin, so few are lost, but {risk}."
