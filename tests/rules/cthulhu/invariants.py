"""What must hold after every vote of a Cthulhu Conflict campaign."""

from collections import Counter

from rules.cthulhu.mission import phobias
from rules.cthulhu.mission.arming import weight_of
from rules.cthulhu.model import events
from rules.cthulhu.model.vocabulary import MAX_INSANITY, Fate, Status


def audit_cthulhu(game, journal):
    """Counters, minds and SO points are conserved. The journal is audited mission by mission, and then emptied."""
    state, content = game.state, game.content
    assert state.log.so >= 0
    assert len(state.serving) <= len(content.lengths[state.length].squadron)
    held = [pilot.phobia for pilot in state.serving if pilot.phobia]
    assert len(held) == len(set(held))
    for pilot in state.everyone:
        assert pilot.stress >= 0 and 0 <= pilot.insanity <= MAX_INSANITY and bool(pilot.phobia) == bool(pilot.insanity)
        assert not (pilot.drone and (pilot.stress or pilot.insanity or pilot.experience))
        assert state.airborne or pilot.insanity < MAX_INSANITY or pilot.fate is not Fate.SERVING
    cards = [*state.target_deck, *state.target_discards, *state.offered, *state.in_play]
    in_campaign = sum(len(band.targets) for band in content.campaigns[state.card].bands)
    assert len(cards) == len(set(cards)) == in_campaign - sum(entry.destroyed for entry in state.log.entries)
    if state.airborne:
        _audit_flight(content, state)
    while (end := next((at for at, event in enumerate(journal) if type(event) is events.Debriefed), None)) is not None:
        _audit_mission(content, journal[: end + 1])
        del journal[: end + 1]


def _audit_flight(content, state):
    mission = state.current
    assert sorted(mission.cup + [enemy.counter for enemy in mission.enemies]) == state.cup
    assert mission.turn <= mission.turns
    for flier in mission.flight:
        assert weight_of(content, flier.armed) <= flier.payload
        assert all(0 < count <= flier.armed[key] for key, count in flier.load.items())
        assert not (flier.load and (flier.damaged or flier.fell or flier.pilot.status is Status.UNFIT))
        assert not (mission.on_display and flier.present and phobias.altitude_refusal(flier.pilot, flier.altitude))
        assert flier.awareness >= 0


def _audit_mission(content, journal):
    def of(kind):
        return [event for event in journal if type(event) is kind]

    entry = journal[-1].board.log.entries[-1]
    lost = of(events.AircraftDestroyed)
    assert entry.aircraft_lost == len(lost)
    assert len(of(events.RescueRolled)) == sum(not event.drone for event in lost)
    assert entry.destroyed == bool(of(events.TargetDestroyed))
    attackers = Counter()
    for event in journal:
        if type(event) is events.Threatened:
            attackers[event.enemy] += 1
        elif type(event) is events.TurnEnded:
            assert set(attackers.values()) <= {1}
            attackers.clear()
    for arrival in of(events.Arrived):
        for flier in arrival.scene.flight:
            fired = Counter(shot.weapon for shot in of(events.Fired) if shot.pilot == flier.who)
            assert all(fired[content.weapons[key].name] <= count for key, count in flier.armed.items())
