"""How the 1991 game's stored data gets from each format to the next.

Everything here reads and writes plain JSON, and imports none of the game: the rules change, and old data does not.
"""

from rules.core.upgrades import Upgrade
from rules.hornet.model.upgrades import format_2

UPGRADES = {1: Upgrade(event=format_2.upgrade_event)}
