"""Every card, counter and table that a campaign is played with."""

from rules.core.content import Id, Record
from rules.hornet import cards, tables
from rules.hornet.atlantic.cards import NorthAtlantic
from rules.hornet.options.air_defence.tables import AirDefenceTables
from rules.hornet.options.friction.tables import FrictionTables
from rules.hornet.storm.cards import StormCard
from rules.hornet.terms import Store

GAME = "hornet"


class Content(Record):
    campaigns: dict[Id, cards.CampaignCard]
    tours: dict[Id, cards.TourCard]
    training: dict[Id, cards.TrainingCard]
    desert_storm: StormCard
    north_atlantic: NorthAtlantic
    targets: dict[Id, cards.TargetCard]
    briefings: dict[Id, cards.BriefingCard]
    conditions: dict[Id, cards.ConditionCard]
    events: dict[Id, cards.EventCard]
    aviators: dict[Id, cards.AviatorCard]
    squadron: tables.SquadronCard

    stores: dict[Store, cards.StoreCounter]
    pools: dict[Id, cards.CounterPool]
    aircraft: dict[Id, cards.AircraftType]
    qualities: dict[Id, cards.Quality]

    sam_density: tables.SamDensityTable
    fighter_presence: tables.FighterPresenceTable
    air_combat: tables.AirCombatTables
    ground_attack: tables.GroundAttackTables
    sams: tables.SamTables
    aaa: tables.AaaTables
    post_flight: tables.PostFlightTables
    pilot_check: tables.PilotCheckTables
    hornet_check: tables.HornetCheckTables
    scoring: tables.ScoringTables
    careers: tables.CareerTables
    random_aviators: tables.RandomAviatorTables

    air_defence: AirDefenceTables
    friction: FrictionTables
