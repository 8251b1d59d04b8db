"""The cards, counters and tables of the base game."""

from rules.core.content import Id, Record
from rules.hornet.model import cards, tables
from rules.hornet.model.vocabulary import Store

GAME = "hornet"


class CampaignCards(Record):
    """The cards that a game is started from. In stored content they come before the theatres' cards."""

    campaigns: dict[Id, cards.CampaignCard]
    tours: dict[Id, cards.TourCard]
    training: dict[Id, cards.TrainingCard]


class BaseContent(CampaignCards):
    """All that the base game reads. `rules.hornet.content` adds the theatres and the optional rules."""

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
