"""Each plan's title, and its advocate's line: what it gains and what it risks, in this position."""

from rules.atlantic.command.model.vocabulary import Cargo
from rules.atlantic.command.staff.air import is_too_costly
from rules.atlantic.command.staff.errands import is_at_sea
from rules.atlantic.command.staff.fleet import FleetPlan
from rules.atlantic.vocabulary import Duty, Role, Task, companies
from rules.atlantic.war import Force
from rules.core.decisions import Aim
from rules.core.prose import capital, counted


def case_for(plan: FleetPlan, job: FleetPlan) -> tuple[str, str]:
    """`job` is the plan that puts the side's job first, which the others are measured against."""
    if plan.aim is Aim.JOB:
        return _for_the_job(plan)
    if plan.aim is Aim.REST:
        return "Spare the aircraft", f"They strike only where fighter cover is thin, so few are lost, but {_risk(job)}."
    if plan.aim is Aim.POINTS:
        return _for_points(plan, job)
    held = _convoys_held(plan, job)
    if case := _for_an_island(plan, job):
        return case[0], f"{case[1]} The convoys wait as well." if held else case[1]
    return _for_holding(plan, held[0]) if held else _for_safety(plan, job)


def _worth(plan: FleetPlan, force: Force) -> int:
    return sum(map(plan.theatre.worth, force.ships))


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
            f"Its {cargo} of cargo come first.",
            f"{convoy.name} has less cover",
        )
    if contact := seen.enemy_convoy:
        gain = f"We gather in the path of its {counted(len(contact.ships), 'ship')}."
        return f"Stop {contact.name}", gain, f"more of {contact.name} may get through"
    if seen.expects_convoys:
        return "Bar the way to Britain", "The next convoy must pass our submarines.", "a convoy may slip by"
    return (
        "Guard the approaches",
        "The fleet is in place for whatever comes next.",
        "we shall be slower to the next fight",
    )


def _risk(job: FleetPlan) -> str:
    return _stake(job)[2] if job.island or job.seen.has_a_job else "we shall sink less"


def _for_the_job(plan: FleetPlan) -> tuple[str, str]:
    title, gain, _ = _stake(plan)
    errands = [errand for errand in plan.errands if errand.task in (Task.COMBAT, Task.BOMBARDMENT)]
    errand = max(errands, key=lambda each: plan.seen.threats[each.goal] * _worth(plan, each.force), default=None)
    if errand and (threat := plan.seen.threats[errand.goal]):
        where = plan.theatre.area_name(errand.goal)
        return title, f"{gain} But {threat} enemy aircraft can strike {errand.force.name} at {where}."
    if plan.is_pressed and plan.seen.has_bombers and not is_too_costly(plan, Role.BOMBER):
        return title, f"{gain} But our bombers will strike however many fighters guard the target."
    return title, f"{gain} But we pass up other targets."


def _for_points(plan: FleetPlan, job: FleetPlan) -> tuple[str, str]:
    risk = _stake(job)[2] if job.seen.has_a_job else "it will fight back"
    hunter = max((errand for errand in plan.errands if errand.prey), key=lambda errand: _worth(plan, errand.force))
    prey = plan.seen.command.contacts[hunter.prey]
    worth, where = plan.theatre.contact_worth(prey), plan.theatre.area_name(prey.area)
    if prey is job.seen.enemy_convoy:
        gain = f"We make for {where}, where its ships are worth {worth} points, instead of lying in its path"
        return f"Chase {prey.name}", f"{gain}, but it may have moved on."
    return f"Go for {prey.name}", f"Its ships at {where} are worth {worth} points, but {risk}."


def _for_an_island(plan: FleetPlan, job: FleetPlan) -> tuple[str, str] | None:
    """If the plan for safety gives one up, or leaves one alone."""
    seen, theatre = plan.seen, plan.theatre
    if plan.island and seen.holds(plan.island) and seen.is_hopeless(plan.island):
        aircraft = 0 if theatre.is_closed(plan.island) else sum(theatre.war.bases[plan.island].aircraft.values())
        saved = f"Its {aircraft} aircraft and the fleet live" if aircraft else "The fleet lives"
        return f"Abandon {plan.island.place}", f"{saved} to fight again, but it costs us the island."
    if job.objective and plan.objective is not job.objective and not seen.battle:
        garrison = companies(seen.garrison(job.objective))
        gain = f"It has {garrison}, and our troops are too few to be sure of it"
        return f"Leave {job.objective.place} alone", f"{gain}. They live, but the enemy keeps its points."
    return None


def _convoys_held(plan: FleetPlan, job: FleetPlan) -> list[Force]:
    """At sea or in port."""

    def sailing(each: FleetPlan) -> dict[str, Force]:
        errands = [errand for errand in each.errands if errand.force.duty is Duty.CONVOY]
        return {errand.force.name: errand.force for errand in errands if errand.cargo is not Cargo.WAIT}

    return [force for name, force in sailing(job).items() if name not in sailing(plan)]


def _for_holding(plan: FleetPlan, convoy: Force) -> tuple[str, str]:
    gain = f"Its ships are worth {_worth(plan, convoy)} points, and will wait where it is safer"
    return f"Hold {convoy.name} back", f"{gain}, but Britain gets none of its cargo meanwhile."


def _for_safety(plan: FleetPlan, job: FleetPlan) -> tuple[str, str]:
    risk = _risk(job)
    if plan.spared:
        return _for_sparing(plan, risk)
    if case := _for_a_route(plan, job):
        return case
    if plan.boats_stand_aside and any(errand.task is Task.SUBMARINE for errand in plan.errands):
        return "Have the submarines lie low", f"They keep off the enemy's track, so fewer are sunk, but {risk}."
    return "Take no risks in the air", f"No strike faces a heavy CAP, so little is lost, but {risk}."


def _for_sparing(plan: FleetPlan, risk: str) -> tuple[str, str]:
    force = max(plan.spared, key=lambda each: _worth(plan, each))
    others = " and the other warships" if len(plan.spared) > 1 else ""
    points = sum(_worth(plan, each) for each in plan.spared)
    why = f"It keeps {force.name}{others}, worth {points} points, out of the coming fight, but {risk}."
    if not is_at_sea(force):
        return f"Leave {force.name} in port", why
    harbour = plan.seen.harbour(force)
    return f"{'Keep' if harbour == force.area else 'Shelter'} {force.name} at {plan.theatre.area_name(harbour)}", why


def _for_a_route(plan: FleetPlan, job: FleetPlan) -> tuple[str, str] | None:
    """If it sends a convoy another way."""
    seen, theatre, bolder = plan.seen, plan.theatre, {errand.force.name: errand for errand in job.errands}
    for errand in plan.errands:
        force, other = errand.force, bolder.get(errand.force.name)
        if other and force.duty is Duty.CONVOY and errand.via != other.via:
            course, usual = (theatre.course(force.area, each.via, each.goal) for each in (errand, other))
            left_out = max(set(usual) - set(course), key=lambda area: (seen.danger[area], area))
            is_barer = sum(seen.shelter[area] for area in course) < sum(seen.shelter[area] for area in usual)
            cost = "our airbases give it less cover" if is_barer else "it may meet more of the enemy"
            title = f"Route {force.name} by {theatre.area_name(errand.via or course[1])}"
            return title, f"It keeps clear of {theatre.area_name(left_out)}, but {cost}."
    return None
