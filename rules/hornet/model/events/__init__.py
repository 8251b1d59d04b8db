"""All that can happen in the 1991 game. Each module has its events in the order of §5.0."""

from rules.hornet.model.events.flight_out import *  # noqa: F403
from rules.hornet.model.events.postflight import *  # noqa: F403
from rules.hornet.model.events.steps import *  # noqa: F403
