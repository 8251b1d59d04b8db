"""The naval war as a ruleset."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from rules.atlantic import victory
from rules.atlantic.cards import NORMAL_LEVEL
from rules.atlantic.command.decisions.stop import stop_decision
from rules.atlantic.command.model import events, orders
from rules.atlantic.command.model.cards import NavalContent, naval_tables
from rules.atlantic.command.model.consistency import naval_flaws
from rules.atlantic.command.model.state import NavalState
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.view import view_of
from rules.atlantic.command.model.vocabulary import GAME
from rules.atlantic.command.staff.advisor import NavalStaff
from rules.atlantic.command.turn.carrying_out import carry_out
from rules.atlantic.command.turn.guessing import guess_the_enemy
from rules.atlantic.command.turn.opening import new_state, open_war
from rules.atlantic.command.turn.outcome import outcome_of, ships_lost
from rules.atlantic.command.turn.referee import CommandReferee
from rules.atlantic.command.turn.sequence import play_turn
from rules.atlantic.command.turn.stops import close_turn, lead
from rules.atlantic.consistency import stray_ids
from rules.atlantic.events import DiceThrown
from rules.atlantic.vocabulary import Side
from rules.core.codec import Codec
from rules.core.decisions import Decision, Order, Orders
from rules.core.deeds import Debrief
from rules.core.events import Event, Who
from rules.core.flaws import Flaw
from rules.core.rolls import Face, Thrower
from rules.core.ruleset import MissionOutcome, Play, Progress, Ruleset, Scenario, ScenarioKind
from rules.core.standing import StandingOrder

PERCENTILE = 100


def _wars(content: NavalContent) -> dict[str, tuple[str, int]]:
    """The war and the level of each scenario, by its id. The normal level has no suffix."""
    levels = range(1, len(content.levels) + 1)
    return {
        key if level == NORMAL_LEVEL else f"{key}-level-{level}": (key, level)
        for key in content.wars
        for level in levels
    }


def _name(content: NavalContent, key: str, level: int) -> str:
    name = content.wars[key].name
    return name if level == NORMAL_LEVEL else f"{name}, level {level}"


class Naval(Ruleset[NavalContent, NavalState]):
    id = GAME
    title = "Atlantic Command"
    format = 1
    content_type = NavalContent
    state_type = NavalState
    events = Codec(Event, events)
    orders = Codec(Order, orders)
    standing_orders: Mapping[str, StandingOrder] = {}
    sides: ClassVar[Mapping[str, str]] = {Side.NATO.value: "NATO", Side.SOVIET.value: "the Soviets"}

    @cached_property
    def built_in_content(self) -> NavalContent:
        return NavalContent.model_validate(naval_tables())

    def flaws(self, content: NavalContent) -> Iterator[Flaw]:
        return naval_flaws(content)

    def stray_ids(self, content: NavalContent, state: NavalState) -> Iterator[str]:
        yield from stray_ids(content, state.war)
        for command in state.commands.values():
            contacts = command.contacts.values()
            seen = [ship for contact in contacts for ship in contact.ships]
            areas = [contact.area for contact in contacts]
            areas += filter(None, (orders.via for orders in command.forces.values()))
            areas += filter(None, (orders.search for orders in command.fields.values()))
            yield from (area for area in areas if area not in content.map.areas)
            yield from (ship.model for ship in seen if ship.model not in content.classes)
            yield from (key for key in (*command.groups, *(ship.group for ship in seen)) if key not in content.groups)

    def scenarios(self, content: NavalContent) -> list[Scenario]:
        scenarios = []
        for scenario, (key, level) in _wars(content).items():
            war, tier = content.wars[key], content.levels[level - 1].tier
            kind = ScenarioKind.CAMPAIGN if level == NORMAL_LEVEL else ScenarioKind.VARIANT
            name, votes = _name(content, key, level), war.usual_votes
            scenarios.append(Scenario(scenario, GAME, name, tier, war.missions, war.text, kind, votes, votes))
        return scenarios

    def begin(self, content: NavalContent, scenario: str, squadron: str, rules: Sequence[str]) -> NavalState:
        return new_state(content, *_wars(content)[scenario])

    def take_side(self, state: NavalState, seat: str) -> None:
        state.side = Side(seat)

    def finished(self, state: NavalState) -> bool:
        return state.over

    def holds_secrets(self, state: NavalState) -> bool:
        return not state.over

    def seats_asked(self, state: NavalState) -> tuple[str, ...]:
        return tuple(side.value for side in state.asked)

    def view(self, state: NavalState, seat: str) -> NavalState:
        return view_of(state, Side(seat))

    def decision(self, content: NavalContent, state: NavalState) -> Decision | None:
        return stop_decision(content, state) if state.asked else None

    def proceed(self, play: Play[NavalContent, NavalState], orders: Orders) -> None:
        state, referee = play.state, CommandReferee(play)
        if state.asked:
            for side in state.asked:
                carry_out(referee, side, orders)
            state.asked = []
        elif state.viewer and state.outlook is None:
            guess_the_enemy(referee, state.viewer)
        else:
            (play_turn if state.opened else open_war)(referee)
            close_turn(referee)

    def progress(self, content: NavalContent, state: NavalState) -> Progress:
        """From the side whose view it is, or else from the side that started the war."""
        theatre, side, war = CommandTheatre(content, state), state.perspective, state.war
        points = lead(theatre, side)
        return Progress(
            campaign=_name(content, war.scenario, war.level),
            squadron="NATO fleet" if side is Side.NATO else "Soviet fleet",
            missions_flown=self.missions_flown(state),
            missions=1,
            points=points,
            aircraft_lost=len(ships_lost(theatre, side)),
            outcome=victory.result(content.victory, points) if state.over else None,
            won=state.over and points >= content.victory.marginal,
        )

    def missions_flown(self, state: NavalState) -> int:
        return int(state.over)

    def last_mission(self, content: NavalContent, state: NavalState) -> MissionOutcome:
        return outcome_of(CommandTheatre(content, state))

    def debrief(self, event: Event) -> Debrief | None:
        """The same for both sides, so it counts no job and no points: each side's are in its `progress`."""
        if not isinstance(event, events.WarOver):
            return None
        verdict = f"{event.winner.label} victory" if event.winner else "Draw"
        return Debrief("The war at sea", verdict, job_done=False, points=0)

    def faces(self, event: Event) -> list[Face]:
        throws = event.throws if isinstance(event, DiceThrown) else ()
        return [Face(Thrower.NEITHER, face, PERCENTILE) for throw in throws for face in throw.faces]

    def roster(self, state: NavalState) -> list[Who]:
        return []

    def rename_aviator(self, state: NavalState, aviator: str, name: str) -> None:
        raise KeyError(aviator)

    def rename_squadron(self, state: NavalState, name: str) -> None:
        raise ValueError("A fleet cannot be renamed")


NAVAL = Naval()
NAVAL_STAFF = NavalStaff()
