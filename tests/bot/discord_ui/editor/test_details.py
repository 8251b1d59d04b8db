"""A proposal's orders in full."""

from bot.discord_ui.views.details import orders_in_full
from rules.hornet.model.areas import Area
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Store
from tests.rules.hornet.position_builder import Position, hornet


def test_equal_weapons_share_a_line_and_equal_orders_a_paragraph():
    names = ("Viper", "Ghost", "Idler")
    flight = [
        hornet(300 + seat, Store.MK82, Store.MK82, area=Area.TARGET, name=name) for seat, name in enumerate(names)
    ]
    game = Position(flight, phase=Phase.ATTACK).game
    bombing = [pick.orders for pick in game.questions().shortcuts if pick.label == "All bombs on the Target"]
    sheet = game.questions([*bombing[0], *bombing[1]])
    assert orders_in_full(sheet, with_odds=False) == ["**Viper and Ghost**\n2 × Mk.82: Target", "**Idler**\nHold fire"]
