"""A pilot's own choices under threat: to Evade, and to jettison for a dogfight."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.decisions import Advice, Aim, Orders
from rules.core.prose import signed
from rules.cthulhu.decisions.reactions import attack_odds
from rules.cthulhu.mission import shots
from rules.cthulhu.mission.jettison import in_a_dogfight, penalised_fliers
from rules.cthulhu.mission.spending import ground_weapons, loads_spent
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier
from rules.cthulhu.model.orders import Evade, Spend
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Occasion, Phobia


def evasions(content: Content, state: Campaign, flier: Flier, draft: Orders) -> Iterator[Advice]:
    mission, pilot = state.current, flier.pilot
    if pilot.id not in mission.open_threat.victims:
        return
    enemy = mission.enemy(mission.open_threat.enemy)
    stress = 0 if pilot.drone else content.combat.evasion_stress
    status = replace(pilot, stress=pilot.stress + stress).status
    why = f"Only {attack_odds(content, mission, enemy, True)}, for {stress} Stress"
    why += "" if status is pilot.status else f", which leaves you {status.label}"
    evade = Advice("evade", f"Evade {enemy.name}", why, [Evade(pilot.id, True)], aim=Aim.SAFETY)
    why = f"No Stress for Evading, but {attack_odds(content, mission, enemy, False)}"
    hold = Advice("hold-course", "Hold course", why, [Evade(pilot.id, False)], aim=Aim.JOB)
    if Evade(pilot.id, True) not in draft:
        yield from (hold, evade)
    else:
        yield from (evade, hold) if stress else (evade,)


def jettisons(content: Content, state: Campaign, flier: Flier, draft: Orders) -> Iterator[Advice]:
    mission, pilot = state.current, flier.pilot
    if flier not in penalised_fliers(content, mission) or not in_a_dogfight(mission, flier):
        return
    bombs, penalty = ground_weapons(content, flier), signed(shots.dogfight_penalty(content, flier.load))
    why = f"You can still strike the ground, but are {penalty} in this dogfight"
    kept = [Spend(pilot.id, Occasion.JETTISON, key, 0) for key in bombs]
    keep = Advice("keep-bombs", "Keep the bombs", why, kept, aim=Aim.JOB)
    why = f"Ends your {penalty} in this dogfight, and leaves you nothing to drop"
    dropped = [Spend(pilot.id, Occasion.JETTISON, key, count) for key, count in bombs.items()]
    drop = Advice("drop-bombs", "Drop them and fight", why, dropped, aim=Aim.SAFETY)
    if pilot.phobia_level(Phobia.DISPOSOPHOBIA):
        yield keep
    else:
        yield from (drop, keep) if pilot.id in loads_spent(draft) else (keep, drop)
