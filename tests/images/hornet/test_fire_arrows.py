"""The overview draws the fire that the report tells of, and no other."""

from collections import Counter

from rules.hornet.events import FirePositionRolled, ShotResolved, StepEnded
from rules.hornet.ruleset import HORNET
from rules.simulation import Trial


def steps(seeds):
    """Each Step's scene, with the events of its air combat."""
    for seed in seeds:
        told = []
        for event in Trial(HORNET, HORNET.built_in_content, "iran").run(seed).events:
            if isinstance(event, StepEnded):
                yield event.scene, told
            told = [] if hasattr(event, "scene") else [*told, event]


def test_only_a_shot_that_was_rolled_for_its_result_is_traced():
    held = Counter()
    for scene, told in steps(range(6)):
        if scene.mission.fight.en_route:
            continue
        fired = [(event.by_mig, event.result) for event in told if isinstance(event, ShotResolved)]
        assert [(shot.by_mig, shot.result) for shot in scene.mission.tracers.air] == fired
        held.update(event.by_mig for event in told if isinstance(event, FirePositionRolled) and not event.roll.made)
    assert held[True]
    assert held[False]
