"""What must hold of everything the narrator says, over whole seeded campaigns."""

import pickle
import re
from functools import cache
from itertools import chain

from bot.narration.narrator import MAX_POST_TEXT, MAX_SO_FAR_TEXT
from bot.narration.paragraphs import all_of, stretches
from rules.core.prose import cite
from rules.hornet.model import events as ev
from rules.hornet.ruleset import HORNET
from rules.hornet.theatres.atlantic import events as atlantic_events
from tests.bot.narration.hornet.journals import NARRATOR, TAINT, ordinary, round_of, worst_case
from tests.bot.narration.posts import text_of

MAX_ROUNDS = 20
LEFT_TO_THE_DICE_BUTTON = {"SpecialChecked", "ClockRolled"}
SHOWN_BY_WHAT_FOLLOWS = {"DogfightEnded"}
INTERNAL = re.compile(r"[a-z]_[a-z]|\b(?:mig|su)-\d|\bmk8\d|Who\(|[{}]|<\w+\.|\bnew\.\d|tomcat-|\bTrue\b|\bFalse\b")


def journals():
    return ordinary() + worst_case()


@cache
def said(which):
    """Every post, and every short text, of some journals."""
    posts, notes = [], []
    for journal in which():
        content = journal.content
        posts += [NARRATOR.report(content, events) for events in journal.reports]
        for mission in stretches(journal.events, lambda event: event.ends_mission):
            notes += [NARRATOR.catch_up(mission[: len(mission) * 2 // 3]), *NARRATOR.news(mission).values()]
            if mission[-1].ends_mission:
                posts.append(NARRATOR.debrief(content, mission))
        notes += [NARRATOR.catch_up(journal.events), *NARRATOR.dice(journal.content, journal.events)]
        for game, untold in journal.votes:
            notes += [NARRATOR.so_far(game, untold), NARRATOR.heading(game)]
        for game, _ in [*journal.votes[::7], journal.votes[-1]]:
            asks = (NARRATOR.status, NARRATOR.log, NARRATOR.squadron, NARRATOR.briefing, NARRATOR.map)
            posts += [ask(game) for ask in asks]
        posts += [NARRATOR.aviator(game, career.id) for career in game.state.squadron.aviators]
    posts += [NARRATOR.topic(content, topic.id) for topic in NARRATOR.topics(content)]
    return posts, notes


def all_text(which):
    posts, notes = said(which)
    return [*map(text_of, posts), *notes]


def test_every_kind_of_event_is_told_or_deliberately_silent():
    def tells(journal, events, kind):
        """Whether the report would read differently without these events, or cannot be made without them."""
        try:
            without = NARRATOR.report(journal.content, [event for event in events if type(event) is not kind])
        except (StopIteration, ValueError, IndexError):
            return True
        return text_of(without) != text_of(NARRATOR.report(journal.content, events))

    untold = set(HORNET.events.kinds) - LEFT_TO_THE_DICE_BUTTON - SHOWN_BY_WHAT_FOLLOWS
    # The North Atlantic's events are rarer still, and have a test of their own.
    untold -= set(vars(atlantic_events))
    # Whether the staff ever decides alone depends on its advice. test_staff_decisions.py has that event.
    untold.remove("StaffDecided")
    # A rare event may need more campaigns than the other tests share.
    for journal in chain(journals(), *map(round_of, range(1, MAX_ROUNDS))):
        for events in journal.reports:
            kinds = {type(event) for event in events if type(event).__name__ in untold}
            untold -= {kind.__name__ for kind in kinds if tells(journal, events, kind)}
        if not untold:
            break
    assert untold == set()


def test_every_roll_has_a_dice_line_with_its_die_and_section():
    for journal in journals():
        rolled = [event for event in journal.events if hasattr(event, "roll")]
        for roll, line in zip((event.roll for event in rolled), NARRATOR.dice(journal.content, rolled), strict=True):
            assert f"🎲{roll.die}" in line
            assert line.endswith(f"({cite(roll.section)})")


def test_everything_fits_even_with_twelve_a_side_and_the_longest_names():
    arrivals = [event.scene for journal in worst_case() for event in all_of(journal.events, ev.Arrived)]
    assert any(len(scene.hornets) == 12 and len(scene.migs) == 12 for scene in arrivals)
    for which in (ordinary, worst_case):
        posts, notes = said(which)
        assert max(len(text_of(post)) for post in posts) <= MAX_POST_TEXT
        assert all(post.paragraphs and all(post.paragraphs) for post in posts)
        assert max(len(picture.alt) for post in posts for picture in post.pictures) <= 1024
        assert max(map(len, notes)) <= MAX_SO_FAR_TEXT


def test_hostile_names_are_escaped_exactly_once():
    text = "\n".join(all_text(worst_case))
    assert f"{TAINT}\\*" in text
    assert re.findall(f".*{TAINT}(?:\\*|\\\\\\\\).*", text)[:3] == []


def test_no_internal_name_is_shown():
    assert [line for text in all_text(ordinary) for line in text.splitlines() if INTERNAL.search(line)][:3] == []


def test_a_report_made_again_from_the_stored_journal_reads_the_same():
    journal = ordinary()[0]
    for events in journal.reports:
        stored = [HORNET.events.load(HORNET.events.dump(event)) for event in events]
        assert text_of(NARRATOR.report(journal.content, stored)) == text_of(NARRATOR.report(journal.content, events))


def test_a_flown_mission_is_a_briefing_a_launch_four_steps_and_a_debrief():
    journal = ordinary()[0]
    posts = [NARRATOR.report(journal.content, events) for events in journal.reports[:7]]
    titles = ["Mission 1 of", "Launch", "Step 1", "Step 2", "Step 3", "Step 4", "Debrief"]
    assert all(post.title.startswith(title) for post, title in zip(posts, titles, strict=True))
    for post in posts[1:6]:
        assert [picture.name for picture in post.pictures] in (["overview.png", "loadouts.png"], [])
    assert posts[1].pictures


def test_each_kind_of_picture_draws_after_being_pickled():
    pictures = {picture.name: picture for post in said(ordinary)[0] for picture in post.pictures}
    assert {"overview.png", "loadouts.png", "squadron.png", "briefing.png", "debrief.png", "replay.gif"} < set(pictures)
    for name, picture in pictures.items():
        assert pickle.loads(pickle.dumps(picture.draw))().startswith(b"GIF" if name.endswith("gif") else b"\x89PNG")


def test_a_draft_is_drawn_with_its_flight_armed_and_the_game_untouched():
    game = next(game for game, _ in ordinary()[0].votes if game.decision.kind == "plan")
    orders = game.proposals()[0].orders
    overview, loadouts = NARRATOR.draft(game, orders)
    assert game.preview(orders).mission.hornets[0].name in loadouts.alt
    assert (overview.name, game.state.mission.hornets) == ("overview.png", [])
