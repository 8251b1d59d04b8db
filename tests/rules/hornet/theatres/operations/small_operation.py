"""A small operation with values of the tests' own, flown a mission at a time with results that a test dictates."""

from rules.core.decisions import of_kind
from rules.core.dice import SeededDice
from rules.core.packs import PackFile, lay_over, read_pack
from rules.core.ruleset import Play
from rules.hornet.maps.orders import StrikeSite
from rules.hornet.mission.aces import ace_mig
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import Area
from rules.hornet.model.effects import Ace
from rules.hornet.model.phase import Phase
from rules.hornet.model.state import Stage
from rules.hornet.model.vocabulary import Condition, Fate
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.hornet.theatres.operations.scene import operation_scene
from rules.hornet.theatres.operations.situation import Situation

HEADING = """
[operations.small]
name = "Small"
tier = "standard"
carrier = "USS Test"
station = [0, 0]
missions = 5
enemy = { quality = "normal" }
outcomes = [0, 5, 20, 40]
endings = [
    { name = "Clean sweep", when = ["won", "fort-destroyed", "all-home"], text = "" },
    { name = "Won", when = ["won"], text = "" },
    { name = "Lost", when = ["lost"], text = "" },
]
"""
OBJECTIVES = dict.fromkeys(("radar", "depot", "bridge", "port", "mill"), "") | {"fort": "finale = true"}


def pack_text(more="", **objectives):
    """Each objective needs 8 hits, and has the further lines given for it."""
    tables = [
        f'[operations.small.objectives.{key}]\nname = "{key.title()}"\nat = [5, 5]\nhits = 8\n{lines}'
        for key, lines in (OBJECTIVES | objectives).items()
        if lines is not None
    ]
    return "\n".join([HEADING, more, *tables])


def laid(text):
    return lay_over(read_pack([PackFile("small.toml", text.encode())]), HORNET, HORNET.built_in_content)


class Flown:
    """The operation, standing at its choice of an objective. `more` are further lines of its own table."""

    def __init__(self, more="", **objectives):
        self.content = laid(pack_text(more, **objectives))
        self.play = Play(self.content, HORNET.begin(self.content, "small", "", ()), SeededDice(0))
        self.state, self.board = self.play.state, self.play.state.theatre
        self._run_on()

    def _run_on(self):
        while self.state.stage not in (Stage.TASKING, Stage.OVER):
            HORNET.proceed(self.play, ())

    @property
    def choices(self):
        return [order.site for order in next(HORNET.decision(self.content, self.state).form()).options()]

    @property
    def scene(self):
        return operation_scene(Situation.of(self.content, self.state))

    @property
    def awards(self):
        return dict(self.state.log.awards)

    @property
    def advice(self):
        return list(HORNET_STAFF.advise(self.content, self.state))

    def seen(self, kind):
        """The events of one kind since the last mission began."""
        return of_kind(self.play.events, kind)

    def brief(self, key):
        """Begin a mission, and give its Setup."""
        assert key in self.choices
        self.play.events = []
        HORNET.proceed(self.play, [StrikeSite(key)])
        return self.state.current.setup

    def fly(self, key, hits=99, captured=0, ace=None):
        self.brief(key)
        return self.land(hits, captured, ace)

    def land(self, hits=99, captured=0, ace=None):
        """Four Hornets flew, of which the last scored the hits and the first few were lost. `ace` changes his MiG."""
        mission = self.state.current
        pairs = zip(mission.setup.airframes, mission.setup.aviators[:4], strict=False)
        mission.hornets = [Hornet(jet.number, aviator, 0, Area.TARGET, {}) for jet, aviator in pairs]
        mission.hits = mission.hornets[-1].target_hits = min(hits, mission.hits_needed)
        for hornet in mission.hornets[:captured]:
            hornet.condition, hornet.fate = Condition.DESTROYED, Fate.CAPTURED
        if ace:
            [effect] = [it for card in mission.setup.conditions for it in card.effects if isinstance(it, Ace)]
            mission.battle.migs = [ace_mig(self.content, effect, 1)]
            ace(mission.battle.migs[0])
        return self.scrub()

    def scrub(self):
        self.state.current.phase, self.state.stage = Phase.DONE, Stage.DEBRIEF
        self._run_on()
        return self
