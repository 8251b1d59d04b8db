"""AD.3, AD.7, AD.10: napalm, and an enemy that names his own SAMs and guns."""

from rules.hornet.mission.ground_attack import TARGET
from rules.hornet.model.areas import Area
from rules.hornet.model.cards import Opposition
from rules.hornet.model.events import GroundAttacked, SamsRolled
from rules.hornet.model.orders import Attack
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Density, Store
from rules.hornet.options.air_defence import events
from rules.hornet.options.air_defence.bombing import NAPALM, OVERHEAD
from rules.hornet.options.air_defence.orders import FlyAt
from rules.hornet.options.air_defence.state import AirDefence
from rules.hornet.options.air_defence.tables import Delivery
from tests.rules.hornet.options.positions import defended
from tests.rules.hornet.position_builder import BUILT_IN, Position, hornet, target
from tests.rules.packing import places

COASTAL = Opposition(quality="normal", arsenal="western", guns="coastal")


def bomber():
    return hornet(300, Store.MK83, area=Area.TARGET)


def test_napalm_is_offered_only_for_bombs_over_a_soft_target():
    def offered(flier, card):
        return FlyAt(300, NAPALM) in defended([flier], phase=Phase.ALTITUDE, card=card).options("altitude.300")

    assert offered(bomber(), target(napalm=True))
    assert not offered(bomber(), target())
    assert not offered(hornet(300, Store.MAVERICK, area=Area.TARGET), target(napalm=True))


def test_napalm_is_released_overhead_so_even_machine_guns_fire_first_and_it_never_harms_its_own_hornet():
    at = defended([bomber()], altitude="very low", bombing=Delivery.NAPALM, guns={"machine guns": 5})
    at.play(Attack(300, Store.MK83, 0, TARGET), rolls=[1, 5])
    (shot,), (attack,) = at.seen(events.GunsFired), at.seen(GroundAttacked)
    # Rate of fire 5, less 3 against a jet at Very Low, and 1 for the straight run.
    assert (shot.after_release, shot.roll.total, attack.roll.total) == (False, 1 + 5 - 3 + 1, 5 + 1)
    assert at.seen(events.OwnBombRolled) == []


def test_the_coastal_guns_do_their_printed_damage():
    at = Position([bomber()], phase=Phase.LOCK_ON, aaa=Density.HEAVY, enemy=COASTAL, rules=["air-defence"])
    at.mission.option(AirDefence).profiles[300] = OVERHEAD[2]
    at.play(rolls=[10, 1, 10, 1], until=Phase.ATTACK)
    assert [shot.calibre.value for shot in at.seen(events.GunsFired)] == ["61-80 mm", "over 100 mm"]
    # A twin-engined Hornet's Punishment Number is 5.
    assert at.totals(events.DamageRolled) == [1 + 3 - 5, 1 + 6 - 5]


def test_an_enemy_that_names_an_arsenal_fields_it():
    card = target(target_sams="heavy")
    at = Position(phase=Phase.BRIEFING, card=card, enemy=COASTAL, content=BUILT_IN, rules=["air-defence"])
    at.play(rolls=[1, 10], picks=[1, 1], until=Phase.PLAN)
    assert at.seen(SamsRolled)[0].sams.label == "Very Large + Large Long"
    assert [placed.id for placed in at.mission.option(AirDefence).emplacements] == ["adats", "patriot"]


def test_an_arsenal_or_gun_park_that_does_not_exist_is_a_mistake():
    pack = '[campaigns.iran]\nenemy = { arsenal = "westen", guns = "big" }'
    assert places(pack) == {"campaigns.iran enemy.arsenal", "campaigns.iran enemy.guns"}
