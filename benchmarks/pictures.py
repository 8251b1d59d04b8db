"""How long the overview and the loadouts take to draw and encode, against merely saving their pixels as RGB PNG.

Run it as `python benchmarks/pictures.py`. It exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import count, islice

from PIL import Image

from images.hornet import loadouts, overview
from rules.hornet.model.events import Arrived, StepEnded
from rules.hornet.model.scene import Scene
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import Trial

MAX_SHARE = 0.25
MAX_KIB = 200


def played_scenes() -> Iterator[Scene]:
    """From staff-played campaigns, taking each campaign in turn."""
    content = HORNET.built_in_content
    campaigns = sorted(content.campaigns)
    for seed in count():
        run = Trial(HORNET, HORNET_STAFF, content, campaigns[seed % len(campaigns)]).run(seed)
        yield from (event.scene for event in run.events if isinstance(event, Arrived | StepEnded))


def measure(draw: Callable[[Scene], bytes], scenes: list[Scene]) -> bool:
    """Each position is drawn once, and the caches start cold."""
    ours, plain, sizes = [], [], []
    for scene in scenes:
        start = time.process_time()
        file = draw(scene)
        ours.append(time.process_time() - start)
        pixels = Image.open(BytesIO(file)).convert("RGB")
        start = time.process_time()
        pixels.save(BytesIO(), "PNG")
        plain.append(time.process_time() - start)
        sizes.append(len(file) / 1024)
    share = sum(ours) / sum(plain)
    met = share <= MAX_SHARE and max(sizes) <= MAX_KIB
    print(
        f"{draw.__name__}: {1000 * statistics.mean(ours):.1f} ms against {1000 * statistics.mean(plain):.1f} ms,"
        f" a share of {share:.2f} (at most {MAX_SHARE}); {statistics.mean(sizes):.0f} KiB on average and"
        f" {max(sizes):.0f} KiB at most (at most {MAX_KIB}): {'met' if met else 'MISSED'}"
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300)
    scenes = list(islice(played_scenes(), parser.parse_args().positions))
    print(f"{len(scenes)} positions, mean CPU time")
    results = [measure(draw, scenes) for draw in (overview, loadouts)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
