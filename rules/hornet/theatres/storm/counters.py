"""What the Target, Arming, High Profile and Hussein counters do."""

from collections.abc import Iterator

from rules.core.rolls import Modifier, Roll
from rules.core.scores import Award
from rules.hornet.campaign.suppliers import CampaignPlay
from rules.hornet.maps.clocks import advance
from rules.hornet.mission.scoring import hornets_lost
from rules.hornet.model.campaign_views import log_view
from rules.hornet.theatres.storm import events
from rules.hornet.theatres.storm.board import Board, board_view
from rules.hornet.theatres.storm.cards import Role, StormCard, desert_storm_card

SECTION = "2.4"


def _card_and_board(play: CampaignPlay) -> tuple[StormCard, Board]:
    return desert_storm_card(play.content), play.state.theatre_as(Board)


def _award(play: CampaignPlay, reason: str, points: int) -> None:
    if points:
        play.state.log.awards.append(Award(reason, points))


def arming_modifiers(card: StormCard, board: Board) -> Iterator[Modifier]:
    if board.cut_off:
        yield Modifier("Hussein cut off", card.arming.leaderless)


def arm(play: CampaignPlay) -> None:
    """Between missions each weapons site may gain a counter, and fires when it has enough."""
    card, board = _card_and_board(play)
    for key in board.standing(card, Role.WEAPONS):
        name = card.sites[key].target.name
        roll = Roll.of(play.dice.roll(f"arming {key}"), SECTION, arming_modifiers(card, board), card.arming.needed)
        play.events.append(events.ArmingRolled(name, roll, board.arming[key] + roll.made))
        if roll.made and advance(board.arming, key, card.arming.launch):
            _award(play, f"Missiles from {name}", -card.arming.cost)
            play.events.append(events.MissilesLaunched(name, -card.arming.cost))


def move_counters(play: CampaignPlay) -> None:
    """Hussein and the High Profile counter are placed afresh before every mission."""
    card, board = _card_and_board(play)
    hideouts = [] if board.cut_off else board.standing(card, Role.COMMAND)
    board.hussein = play.dice.pick("hussein", hideouts) if hideouts else None
    others = [key for key in board.standing(card) if key != board.hussein]
    board.high_profile = play.dice.pick("high profile", others) if others else None


def strike_site(play: CampaignPlay, key: str) -> None:
    """A site is destroyed, or keeps half of its hits. Half of the hits needed also clear its Arming counters."""
    card, board = _card_and_board(play)
    site = card.sites[key]
    if damage := board.strike(key, site.target, play.state.current):
        disarmed = board.arming.get(key, 0) if damage.sets_back else 0
        if disarmed:
            board.arming[key] = 0
        play.events.append(events.SiteDamaged(site.target.name, damage.hits_left, disarmed))
    elif key in board.destroyed:
        board.arming.pop(key, None)
        play.events.append(events.SiteDestroyed(site.target.name, site.role is Role.ARMY, site.reward))


def judge_high_profile(play: CampaignPlay, key: str) -> None:
    """The High Profile counter pays for a clean job, and punishes anything else."""
    card, board = _card_and_board(play)
    if key == board.high_profile:
        name = card.sites[key].target.name
        clean = key in board.destroyed and not hornets_lost(play.state.current)
        points = card.high_profile.gain if clean else -card.high_profile.cost
        _award(play, f"High Profile: {name}", points)
        play.events.append(events.HighProfileJudged(name, points))
    board.high_profile = None


def hunt_modifiers(card: StormCard, board: Board) -> Iterator[Modifier]:
    ruins = [key for key in board.destroyed if card.sites[key].role is Role.COMMAND and key != board.hussein]
    yield Modifier("fewer places to hide", card.hussein.per_site * len(ruins))


def hunt_hussein(play: CampaignPlay, key: str) -> None:
    card, board = _card_and_board(play)
    if key != board.hussein or key not in board.destroyed:
        return
    roll = Roll.of(play.dice.roll("hussein"), SECTION, hunt_modifiers(card, board), card.hussein.needed)
    board.hussein, board.cut_off = None, roll.made
    points = card.hussein.gain if roll.made else 0
    _award(play, "Hussein cut off", points)
    play.events.append(events.HusseinHunted(card.sites[key].target.name, roll, points))


def begin_ground_war(play: CampaignPlay) -> None:
    """Each Target counter still on the map is paid for."""
    card, board = _card_and_board(play)
    dug_in = [card.sites[key].target.name for key in board.standing(card, Role.ARMY)]
    for name in dug_in:
        _award(play, f"{name} still stood", -card.target.cost)
    points = -card.target.cost * len(dug_in)
    play.events.append(events.GroundWarBegan(dug_in, points, board_view(board), log_view(play.state.log)))
