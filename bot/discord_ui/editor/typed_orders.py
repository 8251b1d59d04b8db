"""A typed order, such as `/mission arm who:Viper order:mk82`, read against a draft's questions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaigns.differences import WARNING, deed
from bot.campaigns.refusals import Refused, unclear
from bot.discord_ui.editor.matching import closest, matches
from bot.discord_ui.editor.wording import facts, question_name, ruling
from bot.discord_ui.editor.worksheet import Worksheet, concerns, has_choice, option_for
from bot.discord_ui.views.refusals import refusal_text
from bot.narration.markup import escape
from rules.core.content import squash
from rules.core.decisions import Label, Shortcut, Subject, Topic
from rules.core.forms import Entry, Option, subjects_of
from rules.core.prose import grouped, listed, tally

EVERYONE = Subject("everyone", "Everyone")
GIVEN_TO_ALL = (Topic.ATTACK, Topic.EVADE)
"""An attack is for every weapon that can make it, and evasion is against every threat."""
NOTES = " — "
"""In a suggestion's label, it parts the value from the notes on it."""


def _without_notes(typed: str) -> str:
    """A suggestion that is edited or pasted arrives as its label, which may have been cut short."""
    return typed.partition(NOTES)[0].removesuffix("…")


def question_option(topic: Topic) -> str:
    """The name of the option that narrows a command to one question."""
    return {Topic.ARM: "station", Topic.ATTACK: "weapon", Topic.EVADE: "threat"}.get(topic, "question")


@dataclass(frozen=True, slots=True)
class Offer:
    """Something that a player may type: an answer to a question, or a shortcut that begins with that question."""

    entry: Entry
    choice: Option | Shortcut

    @property
    def label(self) -> Label:
        if isinstance(self.choice, Option):
            return self.choice.label
        return Label(self.choice.label, aliases=self.choice.aliases)

    @property
    def is_legal(self) -> bool:
        return isinstance(self.choice, Shortcut) or self.choice.refusal is None

    @property
    def with_question(self) -> str:
        return f"{self.entry.prompt}: {self.label.text}" if isinstance(self.choice, Option) else self.label.text

    @property
    def in_full(self) -> str:
        if isinstance(self.choice, Option):
            return f"{question_name(self.entry)}: {self.label.text}"
        return f"{self.entry.subject.name}: {self.label.text}" if self.choice.subject else self.label.text

    def names(self) -> list[str]:
        return [self.label.text, *self.label.aliases]

    def long_names(self) -> list[str]:
        return [self.in_full, *(f"{self.entry.prompt}: {name}" for name in self.names())]


class TypedOrder:
    """`who` and `question` narrow a topic's questions, and either may be blank."""

    def __init__(self, worksheet: Worksheet, topic: Topic, who: str = "", question: str = "") -> None:
        self._worksheet = worksheet
        self._topic = topic
        self._on_topic = [entry for entry in worksheet.sheet.entries if entry.topic is topic]
        if who.strip() and not question.strip() and self._is_only_a_prompt(who):
            who, question = "", who
        self._subject = self._find_subject(who) if who.strip() else None
        self.passed_over: list[tuple[Subject, Refused]] = []
        """Those who could not take an order that was given to everyone, and why."""
        self._names_a_question = bool(question.strip())
        self.entries = [entry for entry in self._on_topic if self._concerns(entry, self._subject)]
        if self._names_a_question:
            self.entries = self._find_questions(question)

    def suggest_subjects(self, typed: str) -> list[tuple[str, str]]:
        """Like the other suggestions: values and names, of only what is legal now."""
        asked = [entry for entry in self._on_topic if has_choice(entry)]
        subjects = [one for one in self._subjects() if any(self._concerns(entry, one) for entry in asked)]
        if len(subjects) > 1 and self._topic is not Topic.PLAN:
            subjects.append(EVERYONE)
        return [(subject.name, subject.name) for subject in matches(typed, subjects, self._subject_names)]

    def suggest_questions(self, typed: str) -> list[tuple[str, str]]:
        asked = matches(typed, [entry for entry in self.entries if has_choice(entry)], lambda entry: [entry.prompt])
        if self._subject in (None, EVERYONE):
            return [(prompt, prompt) for prompt in dict.fromkeys(entry.prompt for entry in asked)]
        return [(entry.prompt, f"{entry.prompt}{NOTES}now {entry.answer.label.text}") for entry in asked]

    def suggest_orders(self, typed: str, with_odds: bool) -> list[tuple[str, str]]:
        legal = [offer for offer in self._offers(self.entries) if offer.is_legal and has_choice(offer.entry)]
        found = matches(typed, legal, Offer.names) or matches(typed, legal, Offer.long_names)
        if self._subject is EVERYONE:
            texts = [offer.with_question if self._topic is Topic.ARM else offer.label.text for offer in found]
            return [(text, text) for text in dict.fromkeys(texts)]
        suggestions = []
        for offer in found:
            name = offer.with_question if self._subject else offer.in_full
            name = offer.label.text if len(self.entries) == 1 else name
            notes = " · ".join(filter(None, (offer.label.warning, facts(offer.label, with_odds))))
            suggestions.append((name, f"{name}{NOTES}{notes}" if notes else name))
        return suggestions

    def give(self, order: str) -> list[Offer]:
        """Put the order in the draft. Returns what it was taken to mean."""
        typed = _without_notes(order)
        if self._subject is not EVERYONE:
            return self._carry_out(self._find_offers(typed, self.entries))
        given: list[Offer] = []
        named = {subject.id: subject for subject in self._subjects()}
        for subject in (named[subject.id] for subject in subjects_of(self.entries)):
            keys = [entry.key for entry in self.entries if entry.subject.id == subject.id]
            entries = [self._worksheet.entries[key] for key in keys if key in self._worksheet.entries]
            try:
                given += self._carry_out(self._find_offers(typed, entries))
            except Refused as objection:
                self.passed_over.append((subject, objection))
        if not given:
            raise self.passed_over[0][1]
        return given

    def _subjects(self) -> list[Subject]:
        return subjects_of(self._worksheet.sheet.entries)

    def _subject_names(self, subject: Subject) -> list[str]:
        if subject is EVERYONE:
            return [subject.name, "everybody", "all"]
        entries = self._worksheet.sheet.entries
        return [*(entry.subject.name for entry in entries if entry.subject.id == subject.id), subject.id]

    def _is_only_a_prompt(self, who: str) -> bool:
        """A ship in port is one question of her port's, but a player types her as `who`."""
        is_subject = matches(who, [*self._subjects(), EVERYONE], self._subject_names)
        return not is_subject and len(closest(who, self._on_topic, lambda entry: [entry.prompt])) == 1

    def _find_subject(self, who: str) -> Subject:
        found = closest(who, [*self._subjects(), EVERYONE], self._subject_names)
        if not any(squash(who) == squash(subject.name) for subject in found):
            # Part of a name means one who can take the order: "nimitz" moves the group, and strikes with her air wing.
            able = [one for one in self._subjects() if any(concerns(entry, one) for entry in self._on_topic)]
            found = closest(who, [*able, EVERYONE], self._subject_names) or found
        # One who has no question of his own may still share another's.
        sharers = {one.id: one for entry in self._on_topic for one in entry.group}
        found = found or closest(who, list(sharers.values()), lambda one: [one.name])
        subject = found[0] if found else Subject("", who.strip().title())
        if len(found) > 1 and found[1] is not EVERYONE:
            raise unclear("Whom do you mean?", [subject.name for subject in found])
        if not any(self._concerns(entry, subject) for entry in self._on_topic):
            others = [name for _, name in self.suggest_subjects("")]
            raise unclear("“{who}” cannot be given such an order now.", others, who, who=subject.name)
        return subject

    @staticmethod
    def _concerns(entry: Entry, subject: Subject | None) -> bool:
        return subject is None or subject is EVERYONE or concerns(entry, subject)

    def _find_questions(self, question: str) -> list[Entry]:
        found = closest(_without_notes(question), self.entries, lambda entry: [entry.prompt])
        if not found:
            prompts = [entry.prompt for entry in self.entries if has_choice(entry)]
            raise unclear("Nothing here is called “{typed}”.", prompts, question)
        return found

    def _offers(self, entries: Sequence[Entry]) -> list[Offer]:
        shortcuts = []
        for shortcut in () if self._names_a_question else self._worksheet.sheet.shortcuts:
            keys = [order.key for order in shortcut.orders]
            covered = [entry for entry in entries if entry.key in keys]
            if covered and (shortcut.subject or self._subject is None):
                shortcuts.append(Offer(next(filter(has_choice, covered), covered[0]), shortcut))
        return [*shortcuts, *(Offer(entry, option) for entry in entries for option in (*entry.options, *entry.refused))]

    def _find_offers(self, typed: str, entries: Sequence[Entry]) -> list[Offer]:
        """The offers that fit, legal or not. The legal ones all mean one thing."""
        offers = self._offers(entries)
        found = closest(typed, offers, Offer.names) or closest(typed, offers, Offer.long_names)
        if not found:
            legal = [offer.label.text for offer in offers if offer.is_legal and has_choice(offer.entry)]
            raise unclear("“{typed}” is not an order here.", legal, typed)
        meant = [offer for offer in found if offer.is_legal]
        if not meant and (instead := _legal_near(typed, found, offers)):
            raise Refused(f"{_refusal(found)} Did you mean {escape(instead)}?")
        if len(subjects := subjects_of(offer.entry for offer in meant)) > 1 and self._subject is None:
            names = {subject.id: subject.name for subject in self._subjects()}
            raise unclear("For whom? Fill in `who`.", [names[subject.id] for subject in subjects])
        if len({offer.label.text for offer in meant}) > 1:
            raise unclear("Which do you mean?", [offer.label.text for offer in meant])
        return [offer for offer in found if not meant or offer.label.text == meant[0].label.text]

    def _carry_out(self, offers: Sequence[Offer]) -> list[Offer]:
        """An order that fits several of a subject's questions answers them all, or the first that is free."""
        first = offers[0].choice
        if isinstance(first, Shortcut):
            self._worksheet.take_shortcut(first.id, [first.subject])
            return [offers[0]]
        legal = [offer for offer in offers if offer.is_legal]
        if not legal:
            raise _refusal(offers)
        if self._topic not in GIVEN_TO_ALL and len(legal) > 1:
            legal = [_free_place(offers)]
        return [offer for offer in legal if self._answer(offer)]

    def _answer(self, offer: Offer) -> bool:
        """False if an answer given just before has ruled it out."""
        assert isinstance(offer.choice, Option)
        entry = self._worksheet.entries.get(offer.entry.key)
        option = option_for(entry, offer.choice.order) if entry else None
        if entry is None or option is None or option.refusal:
            return False
        self._worksheet.answer(entry, option)
        return True


def _legal_near(typed: str, refused: Sequence[Offer], offers: Sequence[Offer]) -> str:
    """Another answer to the same questions that fits less well, as "Target SAMs" does for a HARM at "target"."""
    keys = {offer.entry.key for offer in refused}
    legal = [offer for offer in offers if offer.is_legal and not offer.label.idle and offer.entry.key in keys]
    return next((offer.label.text for offer in matches(typed, legal, Offer.names)), "")


def receipt(given: Sequence[Offer]) -> list[str]:
    """What an order was taken to mean, in plain text. Those who now do the same share a line."""
    if len(given) == 1 or (isinstance(given[0].choice, Option) and given[0].entry.topic not in GIVEN_TO_ALL):
        return [offer.in_full for offer in given]
    told = []
    for subject in subjects_of(offer.entry for offer in given):
        own = [offer for offer in given if offer.entry.subject.id == subject.id]
        told.append((subject.name, _deeds(own)))
    return [f"{listed(names)}: {deeds}" for deeds, names in grouped(told)]


def exceptions(passed_over: Sequence[tuple[Subject, Refused]]) -> list[str]:
    """Who was left out of an order to everyone. Those with the same reason share a line."""
    reasons = [(subject.name, refusal_text(why).replace("\n", " ")) for subject, why in passed_over if subject.owner]
    return [f"{WARNING} No change for {escape(listed(names))}. {reason}" for reason, names in grouped(reasons)]


def _deeds(offers: Sequence[Offer]) -> str:
    """One subject's offers all have one label, which is worth counting only for weapons."""
    first = offers[0]
    if isinstance(first.choice, Shortcut) or first.label.idle or first.entry.topic is not Topic.ATTACK:
        return first.label.text
    return tally(deed(offer.entry, offer.label) for offer in offers)


def _free_place(offers: Sequence[Offer]) -> Offer:
    free = [offer for offer in offers if offer.entry.answer.label.idle and not offer.label.idle]
    if place := next((offer for offer in free if offer.is_legal), None):
        return place
    obstacle = f"{_refusal(free)}\n".replace("{", "{{").replace("}", "}}") if free else ""
    taken = [offer.entry for offer in offers if offer.is_legal and not offer.entry.answer.label.idle]
    option = question_option(offers[0].entry.topic)
    raise unclear(f"{obstacle}In place of what? Fill in `{option}`.", [entry.prompt for entry in taken])


def _refusal(offers: Sequence[Offer]) -> Refused:
    """The commonest reason, where several questions refuse the same order."""
    reasons = Counter(offer.choice.refusal for offer in offers if isinstance(offer.choice, Option))
    [(reason, _)] = reasons.most_common(1)
    assert reason is not None
    return Refused(f"**Not allowed:** {ruling(reason)}")
