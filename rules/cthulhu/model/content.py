"""Every card, counter and chart that a campaign is played with."""

from rules.core.content import Id, Record
from rules.cthulhu.model import cards, tables
from rules.cthulhu.model.vocabulary import Length, Phobia


class Content(Record):
    campaigns: dict[Id, cards.CampaignCard]
    targets: dict[Id, cards.TargetCard]
    events: dict[Id, cards.EventCard]
    pilots: dict[Id, cards.PilotCard]
    aircraft: dict[Id, cards.AircraftCard]
    weapons: dict[Id, cards.WeaponCard]
    enemies: dict[Id, cards.EnemyCard]
    counters: dict[Id, cards.CupCounter]
    phobias: dict[Phobia, tables.PhobiaCard]

    ranks: tables.RankTable
    lengths: dict[Length, tables.LengthTable]
    insanity: tables.InsanityTables
    combat: tables.CombatTables
    rescue: tables.RescueTables
    tracks: tables.TrackTables
    costs: tables.Costs
    scoring: tables.Scoring
