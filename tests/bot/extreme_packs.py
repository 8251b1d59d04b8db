"""Packs that push a game's content as far as the check allows, and a crew that plays whatever passes."""

import json
import random
from collections import defaultdict
from contextlib import suppress

from bot.narration.narrator import MAX_POST_TEXT
from bot.services.packs import with_pack
from rules.core.content import built_in_tables
from rules.core.dice import SeededDice
from rules.core.game import Game, clone
from rules.core.packs import BadPack, Pack
from rules.core.playout import play_out
from tests.rules.invariants import MAX_VOTES_A_MISSION, random_conduct, random_orders, reloaded, stored

NUMBERS = (999, 200, 99, 30, 24, 20, 16, 12, 10, 6, 5, 4, 3, 2, 1, 0, -1, -10, -20, -999)
LENGTHS = (200, 24, 20, 12, 9, 4, 3, 2, 1, 0)
TEXT_LENGTHS = (240, 40, 16, 10, 1)
LETTERS = ("W", "*", "🛩", "{0}", "龍 ", "<@1>", "a.")
TAGS = ("source", "printed", "inferred")


def places(value, place=(), pattern=()):
    """Every place in some TOML, with a pattern that is the same for like places in like cards."""
    yield pattern, place
    if isinstance(value, dict):
        alike = len(value) > 2 and all(isinstance(inner, dict) and _is_card(inner) for inner in value.values())
        for key, inner in value.items():
            if key not in TAGS:
                step = "*" if key[0].isdigit() or (alike and place) else key
                yield from places(inner, (*place, key), (*pattern, step))
    elif isinstance(value, list):
        for row, inner in enumerate(value):
            kind = inner.get("effect", "*") if isinstance(inner, dict) else "*"
            yield from places(inner, (*place, row), (*pattern, kind))


def _is_card(value):
    return "source" in value or "name" in value or "target" in value


def _at(value, place):
    for step in place:
        value = value[step]
    return value


class Mutator:
    """Changes one kind of value at a time, in one card or in all, and keeps the wildest change that passes."""

    def __init__(self, definition, source):
        self.definition, self.source = definition, source
        self.tables = built_in_tables(definition.ruleset.id)
        self.patterns = defaultdict(list)
        self.seen = defaultdict(list)
        """The values that the built-in content has under each name, to be tried wherever the name appears."""
        for pattern, place in places(self.tables):
            if place:
                self.patterns[pattern].append(place)
                self.seen[_name(pattern)].append(clone(_at(self.tables, place)))

    def mutate(self):
        pattern = self.source.choice(list(self.patterns))
        chosen = self.patterns[pattern]
        chosen = chosen if self.source.random() < 0.7 else [self.source.choice(chosen)]
        section = pattern[0]
        for change in self._changes(pattern):
            tables = {section: clone(self.tables[section])}
            for place in chosen:
                with suppress(LookupError, TypeError, ZeroDivisionError, AttributeError):
                    _at(tables, place[:-1])[place[-1]] = change(_at(tables, place))
            pack = Pack("fuzz", {"fuzz": {"remove": [section], **tables}})
            with suppress(BadPack):
                self.definition = with_pack({self.definition.ruleset.id: self.definition}, pack)
                self.tables |= tables
                return

    def _changes(self, pattern):
        source, others = self.source, self.seen[_name(pattern)]
        example, other = source.choice(others), source.choice(others)
        step = source.choice((1, -1))
        if isinstance(example, bool):
            return [lambda value: not value]
        if isinstance(example, int | float):
            return [lambda _, number=number: number for number in NUMBERS[::step]]
        if source.random() < 0.35:
            return [lambda _: clone(other)]
        if isinstance(example, str):
            letter = source.choice(LETTERS)
            texts = [lambda _, size=size: (letter * size)[:size] for size in TEXT_LENGTHS[::step]]
            return [*texts, lambda _: other]
        if isinstance(example, list):
            return self._list_changes(others, step)
        return self._group_changes(other, step)

    def _list_changes(self, others, step):
        items = [item for other in others if isinstance(other, list) for item in other]
        if items and all(isinstance(item, int) for item in items) and self.source.random() < 0.5:
            return [
                lambda value, edge=edge: sorted(edge - step * row for row in range(len(value)))
                for edge in NUMBERS[::step]
            ]
        picks = self.source.choices(items, k=self.source.choice((1, 3, 9))) if items else []
        return [lambda _, size=size: clone((picks * size)[:size]) for size in LENGTHS[::step]]

    def _group_changes(self, other, step):
        salt = self.source.randrange(1000)

        def less_one(value):
            return {key: inner for row, (key, inner) in enumerate(value.items()) if row != salt % len(value)}

        def one_result(value):
            return {"1-20": list(value.values())[salt % len(value)]}

        def resized(value, size):
            cards = list(value.items())
            copies = [(f"copy-{row}", clone(cards[row % len(cards)][1])) for row in range(size - len(cards))]
            for key, card in copies:
                card |= {"call_sign": key} if "call_sign" in card else {}
            return dict([*cards, *copies][:size])

        sizes = [lambda value, size=size: resized(value, size) for size in LENGTHS[::step]]
        changes = [[less_one], [one_result], [lambda value: clone(other) | value], sizes]
        return [change for group in self.source.sample(changes, len(changes)) for change in group]


def _name(pattern):
    """The last step that is a name, and how far inside it the place lies."""
    depth = next(depth for depth, step in enumerate(reversed(pattern)) if step != "*")
    return pattern[-1 - depth], depth


def ever_wilder(definition, seed, mutations):
    """Boxes without end, each with that many more changes tried than the last."""
    mutator = Mutator(definition, random.Random(seed))
    while True:
        for _ in range(mutations):
            mutator.mutate()
        yield mutator.definition


class Crew:
    """Does all that a channel can make the bot do with a box. Any exception is a failure."""

    def __init__(self, definition, seed, looks=0.15, draws=0.02):
        self.definition, self.seed, self.looks, self.draws = definition, seed, looks, draws
        self.source = random.Random(seed)
        self.votes = self.drawn = 0

    def play(self, staff, most_missions, scenario=None):
        ruleset, narrator, source = self.definition.ruleset, self.definition.narrator, self.source
        content = ruleset.content_type.model_validate_json(self.definition.content.model_dump_json())
        assert content == self.definition.content
        scenario = scenario or source.choice(self.definition.scenarios).id
        rules = [rule for rule in ruleset.optional_rules if source.random() < 0.3]
        dice = SeededDice(self.seed)
        game, events = Game.start(
            ruleset, self.definition.advisor, content, scenario, dice, random_conduct(ruleset, source), rules=rules
        )
        untold, mission = [], []
        for _ in range(MAX_VOTES_A_MISSION * most_missions):
            for event in map(ruleset.events.load, stored(game, events)):
                untold.append(event)
                mission.append(event)
                if narrator.ends_report(event):
                    self._read(narrator.report(content, untold))
                    narrator.dice(content, untold)
                    untold = []
                if event.ends_mission:
                    self._read(narrator.debrief(content, mission))
                    narrator.catch_up(mission)
                    narrator.news(mission)
                    mission = []
            if game.decision is None or game.progress.missions_flown >= most_missions:
                return self._look_around(game)
            narrator.so_far(game, untold)
            events = game.play(self._vote(game, staff), dice)
        raise AssertionError("The game does not end")

    def _vote(self, game, staff):
        self.votes += 1
        proposals = game.proposals()
        orders = self.source.choice([proposals[0], *proposals]).orders if staff else random_orders(game, self.source)
        game.summary(orders)
        if self.source.random() < self.looks:
            self._look_around(reloaded(game))
            self._read(self.definition.narrator.explain(game))
            self._look_at(self.definition.narrator.draft(game, orders))
            assert not game.check(game.questions(orders).orders)
            play_out(game, orders, [0])
        return orders

    def _look_around(self, game):
        narrator = self.definition.narrator
        narrator.heading(game)
        for ask in (narrator.status, narrator.log, narrator.squadron, narrator.briefing, narrator.map):
            self._read(ask(game))
        for aviator in game.ruleset.roster(game.state)[-1:]:
            self._read(narrator.aviator(game, aviator.id))
        json.dumps(game.snapshot())

    def read_the_manual(self, pages):
        topics = self.definition.narrator.topics(self.definition.content)
        for topic in self.source.sample(topics, min(pages, len(topics))):
            self._read(self.definition.narrator.topic(self.definition.content, topic.id))

    def _read(self, post):
        assert len("\n\n".join([post.title, *post.paragraphs])) <= MAX_POST_TEXT, post.title
        self._look_at(post.pictures)

    def _look_at(self, pictures):
        for picture in pictures:
            assert 0 < len(picture.alt) <= 1024
            if self.source.random() < self.draws:
                assert picture.draw()
                self.drawn += 1
