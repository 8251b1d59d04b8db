"""The staff's forecast of a whole mission."""

from statistics import fmean

from rules.cthulhu.model.state import Phase
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from rules.cthulhu.staff.matchups import forecast_of
from rules.simulation import Trial
from tests.rules.cthulhu.positions import BUILT_IN, on_deck, pilot, target


def forecast(load, **card):
    crew = [pilot("otter"), pilot("gull")]
    return forecast_of(BUILT_IN, on_deck(crew, target(hits=6, **card)).mission, [(one, load) for one in crew])


def test_bombs_do_the_job_and_air_to_air_missiles_spare_the_pilots():
    bombers, escorts = (forecast(load, bandits={"center": 3}) for load in ({"mk-83": 4}, {"mk-83": 2, "aim-9": 4}))
    assert bombers.trades_with(escorts) and bombers.chance > escorts.chance


def test_missiles_spare_nobody_where_there_are_no_bandits():
    assert forecast({"mk-83": 2}).wear == forecast({"mk-83": 2, "aim-9": 4}).wear


def test_missions_forecast_as_harder_fail_and_wear_more():
    flown = []

    class Forecaster(type(CTHULHU_STAFF)):
        def decide(self, content, view):
            if view.phase is Phase.ENTRY:
                flight = [(one.pilot, one.load) for one in view.current.flying]
                flown.append((forecast_of(content, view.current, flight), view.log, len(view.log.entries)))
            return super().decide(content, view)

    for seed in range(12):
        Trial(CTHULHU, Forecaster(), BUILT_IN, "cthulhu-east-coast-short", watched=False).run(seed)
    results = [(told, log.entries[number]) for told, log, number in flown]
    likely, doubtful = (
        [one.destroyed for told, one in results if (told.chance > 0.7) is side] for side in (True, False)
    )
    gentle, harsh = ([one.wear for told, one in results if (told.wear < 2.5) is side] for side in (True, False))
    assert fmean(likely) > 0.7 > fmean(doubtful)
    assert fmean(gentle) < 2.5 < fmean(harsh)
