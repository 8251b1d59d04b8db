"""The content that the game adds to the war's: its scenarios, and the tables for a commander's orders."""

from typing import Annotated, Any

from pydantic import Field

from rules.atlantic.cards import WarCard, WarContent
from rules.atlantic.command.model.vocabulary import GAME, Cap
from rules.atlantic.tables import Few, Percent, Shipment, Some, Stock
from rules.atlantic.vocabulary import BaseId, Role
from rules.core.content import Id, Record, Sourced, built_in_file, built_in_tables

CAMPAIGN = "atlantic-command"


class CommandCard(WarCard):
    missions: Annotated[int, Field(ge=1, le=1)] = 1
    """The whole war is one mission."""
    votes: Annotated[int, Field(ge=1, le=300)]
    """The most stops that a side gets without asking for them."""
    usual_votes: Annotated[int, Field(ge=1, le=300)]
    patience: Annotated[int, Field(ge=1, le=60)]
    """News that is not urgent waits until this many turns after the last stop."""
    silence: Annotated[int, Field(ge=1, le=300)]
    """The most turns between two stops."""
    elsewhere: Annotated[dict[Id, Annotated[tuple[Id, ...], Field(max_length=6)]], Field(max_length=24)] = Field(
        default_factory=dict
    )
    """Other areas in which a group may start, each as likely as its area in `at_sea`."""
    extra: Annotated[tuple[Shipment, ...], Field(max_length=8)] = ()
    """Added to what the bases start with."""
    cargo_goal: Stock = 0
    """The units of cargo that count as NATO's job done, in a proposal's odds."""


class CapShares(Record):
    overhead: Percent
    distant: Percent
    escort: Percent


class CommandTables(Sourced):
    ports: Annotated[tuple[BaseId, ...], Field(min_length=2, max_length=6)]
    """Where forces dock and form."""
    largest_force: Annotated[int, Field(ge=1, le=40)]
    cap: Annotated[dict[Cap, CapShares], Field(min_length=len(Cap))]
    rearm: Annotated[dict[Role, Some], Field(min_length=2)]
    """The turns from one strike on ships or an airfield to the next."""
    focus: Few
    """A focused search reaches its area as if it were this many areas nearer, and the rest as if one farther."""
    memory: Some
    """The turns for which a lost contact stays on the plot."""
    heavy_loss: Stock
    """Damage to a ship of this worth is urgent."""
    look_ahead: Annotated[int, Field(ge=1, le=60)]
    """The turns that a play-out runs for."""


class NavalContent(WarContent):
    wars: Annotated[dict[Id, CommandCard], Field(max_length=8)]  # type: ignore[assignment]
    command: CommandTables


def naval_tables() -> dict[str, Any]:
    """The North Atlantic theatre's map, hardware and tables, with this game's cards laid over them."""
    shared = built_in_file("hornet", "north-atlantic.toml")["north_atlantic"]
    tables = {name: shared[name] for name in WarContent.model_fields if name != "wars"}
    for name, own in built_in_tables(GAME).items():
        tables[name] = tables.get(name, {}) | own
    return tables
