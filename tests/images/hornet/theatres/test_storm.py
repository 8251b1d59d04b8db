from images.hornet.theatres.storm.board import storm_map_alt, storm_sheet
from rules.hornet.model.campaign_views import log_view
from rules.hornet.ruleset import HORNET
from rules.hornet.theatres.storm.board import board_view
from rules.hornet.theatres.storm.cards import Role
from tests.images.kit.faults import faults, words_in

CARD = HORNET.built_in_content.desert_storm


def opening():
    campaign = HORNET.begin(HORNET.built_in_content, "desert-storm", "", ())
    return campaign.theatre, campaign.log


def test_nothing_overlaps_wherever_the_moving_counters_lie():
    board, log = opening()
    for hideout in board.standing(CARD, Role.COMMAND):
        for site in CARD.sites.keys() - {hideout}:
            board.hussein, board.high_profile = hideout, site
            board.chosen, board.damage = site, {site: 1}
            sheet = storm_sheet(CARD, board_view(board), log_view(log))
            assert faults(sheet) == []
            assert {site.target.name for site in CARD.sites.values()} <= set(words_in(sheet))


def test_plates_that_a_pack_puts_in_one_place_move_apart():
    place = CARD.sites["baghdad"].label
    sites = {key: site.model_copy(update={"label": place}) for key, site in CARD.sites.items()}
    assert faults(storm_sheet(CARD.model_copy(update={"sites": sites}), *opening())) == []


def test_the_map_and_its_alt_text_show_the_counters_and_the_ruins():
    board, log = opening()
    board.hussein, board.destroyed, board.arming = "taji", ["guard"], {"scuds": 2}
    words, alt = (
        words_in(storm_sheet(CARD, board_view(board), log_view(log))),
        storm_map_alt(CARD, board_view(board), log_view(log)),
    )
    assert words[words.index("Republican Guard") + 1] == "Destroyed"
    assert words[words.index("Taji Bunker") + 2] == "HUSSEIN"
    assert words[words.index("Western Scuds") + 2].startswith("ARMING 2/")
    assert "Taji Bunker: medium range, Hussein." in alt
    assert alt.endswith("Destroyed: Republican Guard.")
