"""A Step has pictures only if something changed, and a message says once how things stand."""

from bot.narration.messages import parts_of
from bot.narration.paragraphs import all_of
from rules.core.events import StaffDecided
from rules.hornet.model import events as ev
from rules.hornet.model.areas import Area
from tests.bot.narration.hornet.journals import BUILT_IN, NARRATOR, play
from tests.bot.narration.posts import text_of


def steps():
    """A Step in which a Hornet holds still, and one in which it moves."""
    scene = all_of(play(BUILT_IN, "training", 0).events, ev.Arrived)[0].scene._replace(step=2, position_matters=True)
    flight = [scene.hornets[0].aviator]

    def step(area):
        moved = ev.Moved(hornets=flight, origin=Area.NORTH, area=area)
        return [StaffDecided("Carry on", "It is safe."), moved, ev.StepEnded(scene)]

    return step(Area.NORTH), step(Area.TARGET)


def test_only_the_steps_with_a_change_have_pictures_and_only_the_last_of_them_lists_the_flight():
    quiet, busy = steps()
    parts = parts_of(NARRATOR, BUILT_IN, [*busy, *quiet, *busy, *quiet])
    names = [[picture.name for picture in part.pictures] for part in parts]
    assert names == [["overview.png", "loadouts.png"], [], ["overview-2.png", "loadouts-2.png"], []]
    assert ["✈️" in text_of(part) for part in parts] == [False, False, True, False]
    assert "Thirty quiet seconds." in text_of(parts[1])
