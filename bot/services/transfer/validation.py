"""Reading an export. Anyone may have written the file, so all of it is checked, and none of its markdown is kept."""

import json
import math
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from typing import Any

from pydantic import ValidationError

from bot.campaigns import journal
from bot.campaigns.campaign import Campaign, Import, Status
from bot.campaigns.crew import MAX_MEMBERS, MAX_NAME_LENGTH
from bot.campaigns.definition import AnyGame, GameDefinition
from bot.campaigns.local_time import read_zone
from bot.campaigns.membership import MAX_NAMES, MAX_SQUADRON_NAME_LENGTH
from bot.campaigns.pilots.aviators import MAX_CALL_SIGN_LENGTH
from bot.campaigns.pilots.preferences import MAX_RADIO_CALL_LENGTH
from bot.campaigns.records.deploying import MAX_SUGGESTIONS
from bot.campaigns.refusals import Refused
from bot.campaigns.saved_game import Save, SavedGame
from bot.campaigns.side import Side
from bot.campaigns.vote import MAX_PROPOSALS_IN_VOTE, StoredOrders, Vote
from bot.campaigns.voting import MAX_GUESTS
from bot.narration.budget import clip
from bot.narration.markup import escape
from bot.services.transfer.document import Document, upgrade
from bot.services.transfer.long_journal import LongJournal
from bot.services.transfer.reading import MAX_JOURNAL_CHARACTERS, read_document
from rules.core.codec import adapter
from rules.core.ruleset import SOLE_SEAT
from rules.core.standing import ASK, AutoplaySettings

MAX_SAVES = 50
MAX_IMPORTS = 100
MAX_NUMBER = 100_000
MAX_LIST_LENGTH = 2000
MAX_TEXT_LENGTH = 2000
MAX_FIELD_LENGTH = 255
MAX_ID = 2**63 - 1
PARTS: dict[str, type | tuple[type, ...]] = {
    "status": str,
    "decision": int,
    "ballots": dict,
    "campaign": dict,
    "saves": list,
    "content": dict,
    "journal": (LongJournal, list),
}


@dataclass(frozen=True, slots=True)
class ValidatedExport:
    campaign: Campaign
    saved_game: SavedGame
    journal: LongJournal


def validate(data: bytes, definitions: Mapping[str, GameDefinition]) -> ValidatedExport:
    """Raises Refused, with the cause."""
    try:
        return _validate(read_document(data), definitions)
    except ValidationError as error:
        mistake = error.errors()[0]
        place = ".".join(map(str, (error.title, *mistake["loc"])))
        raise Refused(f"It is damaged. {escape(clip(place, 200))}: {escape(clip(mistake['msg'], 200))}.") from error
    except KeyError as error:
        raise Refused(f"It is damaged: {escape(clip(str(error), 100))} is missing.") from error
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise Refused(f"It is damaged: {escape(clip(str(error), 200))}.") from error


def _validate(document: Document, definitions: Mapping[str, GameDefinition]) -> ValidatedExport:
    host_definition = upgrade(document, definitions)
    for part, kind in PARTS.items():
        if not isinstance(document[part], kind):
            raise Refused(f"It is damaged: its `{part}` cannot be read.")
    definition = _definition(host_definition, document["content"])
    campaign: Campaign = adapter(Campaign).validate_json(json.dumps(document["campaign"]))
    _require(len(document["saves"]) <= MAX_SAVES, f"it has over {MAX_SAVES} saves")
    entries = _journal(definition, document["journal"])
    saves = [_save(definition, save, entries) for save in adapter(list[Save]).validate_python(document["saves"])]
    for holds, otherwise in (*_agreements(document, campaign, saves), *_table_checks(definition, campaign)):
        _require(holds, otherwise)
    campaign.scenario = next(scenario for scenario in definition.scenarios if scenario.id == campaign.scenario.id)
    campaign.recommends = campaign.recommends and definition.recommended
    campaign.content = definition.serialized.digest
    if campaign.side:
        _keep_one_side(definition, campaign, campaign.side, is_launched=bool(saves))
    saved_game = SavedGame(definition.serialized, adapter(list[Save]).dump_json(saves).decode())
    if saves:
        _check_game(saved_game, campaign)
    return ValidatedExport(campaign, saved_game, entries)


def _keep_one_side(definition: GameDefinition, campaign: Campaign, exported: Side, is_launched: bool) -> None:
    """A file holds the whole war and one side's crew. Where another channel played, its seat is left empty."""
    campaign.side = Side.of(definition.ruleset, campaign.seat)
    campaign.side.against_computer = exported.against_computer or not is_launched
    campaign.all_seats, campaign.held_orders = (), None
    campaign.decision = max(campaign.decision, int(is_launched))


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Refused(f"It is inconsistent: {otherwise}.")


def _definition(host_definition: GameDefinition, written: object) -> GameDefinition:
    content = host_definition.ruleset.content_type.model_validate_json(json.dumps(written))
    for flaw in host_definition.ruleset.flaws(content):
        told = f"{'.'.join(map(str, flaw.place))}: {flaw.problem}"
        _require(flaw.harmless, f"its cards cannot be played ({escape(clip(told, 300))})")
    return replace(host_definition, content=content)


def _journal(definition: GameDefinition, read: LongJournal | list[journal.Entry]) -> LongJournal:
    """It is a list if an upgrade has remade it."""
    entries, characters = read if isinstance(read, LongJournal) else LongJournal(read), 0
    for position, entry in enumerate(entries):
        entries[position] = _entry(definition, entry)
        # Fields that the file left out are now written in full.
        characters += len(entries.lines[position])
        _require(characters <= MAX_JOURNAL_CHARACTERS, "its journal is far longer than play could make it")
    return entries


def _entry(definition: GameDefinition, entry: journal.Entry) -> journal.Entry:
    """As this release would have written it."""
    if entry["type"] == journal.VOTE_CLOSED:
        closed = {name: entry[name] for name in ("type", "decision", "ballots", "tied", "winner")}
        adapter(dict[str, int]).validate_python(closed["ballots"], strict=True)
        return _bounded({**closed, "orders": _orders(definition, entry["orders"])})
    if entry["type"] == journal.SKIPPED_AHEAD:
        return _bounded(journal.skipped_ahead(_orders(definition, entry["orders"])))
    if entry["type"] == journal.ORDERED_UNASKED:
        decisions = adapter(list[tuple[str, StoredOrders]]).validate_python(entry["decisions"])
        return _bounded(journal.ordered_unasked((kind, _orders(definition, orders)) for kind, orders in decisions))
    if entry["type"] == journal.CREWED:
        return _bounded(journal.crewed(adapter(dict[int, str]).validate_python(entry["flying"])))
    if entry["type"] == journal.TAKEN_BACK:
        return _bounded(journal.taken_back(adapter(int).validate_python(entry["since"])))
    return _event(definition, entry)


def _event(definition: GameDefinition, entry: journal.Entry) -> journal.Entry:
    return _bounded(definition.ruleset.events.dump(definition.ruleset.events.load(entry)))


def _orders(definition: GameDefinition, stored: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [_bounded(definition.ruleset.orders.dump(definition.ruleset.orders.load(order))) for order in stored]


def _save(definition: GameDefinition, save: Save, entries: LongJournal) -> Save:
    places = [0, *save.mission_ends, save.report_start, save.journal_length, len(entries)]
    _require(places == sorted(places), "its saved game does not match its journal")
    _bounded({"review": [asdict(review) for review in save.reviews], "logbook": asdict(save.logbook)})
    _require(len(save.unreported) <= MAX_LIST_LENGTH, "its saved game does not match its journal")
    game: AnyGame = definition.load(save.snapshot)
    _require(_are_standing_orders(definition, game.autoplay), "it has a standing order that the game does not")
    for stray in game.ruleset.stray_ids(game.content, game.state):
        raise Refused(f"It is inconsistent: its saved game names “{escape(clip(stray, 40))}”, which its cards lack.")
    return replace(
        save,
        snapshot=_bounded(game.snapshot()),
        unreported=[_event(definition, entry) for entry in save.unreported],
    )


def _bounded(record: dict[str, Any]) -> dict[str, Any]:
    """No count, list or text far past any that play could reach, since the rules loop over them."""
    for name, value in record.items():
        _check_size(name, name)
        _check_size(name, value)
    return record


def _check_size(name: str, value: object) -> None:
    match value:
        case dict():
            fits = len(_bounded(value)) <= MAX_LIST_LENGTH
        case list() | tuple():
            fits = len(value) <= MAX_LIST_LENGTH
            for item in value:
                _check_size(name, item)
        case str():
            # Encoding fails for half of a surrogate pair, which could be neither stored nor posted.
            fits = len(value.encode()) <= MAX_TEXT_LENGTH
        case int() | float():
            fits = abs(value) <= (MAX_ID if name == "author" else MAX_NUMBER) and math.isfinite(value)
        case _:
            fits = True
    if not fits:
        raise Refused(f"It is inconsistent: its {escape(clip(name, 40))} is far larger than play could make it.")


def _agreements(document: Document, campaign: Campaign, saves: list[Save]) -> Iterator[tuple[object, str]]:
    """Each thing that must hold between the file's parts, and what to say if it does not."""
    ballots = {str(user): number for user, number in (campaign.vote.ballots if campaign.vote else {}).items()}
    summary = (document["status"], document["decision"], document["ballots"])
    yield (
        summary == (campaign.status, campaign.decision, ballots),
        "its status, decision or ballots contradict it",
    )
    in_play = campaign.status in (Status.ACTIVE, Status.PAUSED)
    missed = len(document["journal"]) - campaign.journal_length
    has_left_a_war = campaign.has_sides and not in_play
    yield missed == 0 or (has_left_a_war and missed > 0), "its journal is not as long as its campaign says"
    is_waiting = campaign.has_sides and campaign.status is Status.ACTIVE
    yield in_play == (campaign.vote is not None) or is_waiting, "its vote does not match its status"
    yield saves or not in_play, "it has no saved game"
    yield campaign.status is not Status.LOBBY or not (saves or campaign.decision), "its lobby has a game under way"
    yield 0 <= campaign.decision <= MAX_NUMBER, "its decision number is out of range"


def _table_checks(definition: GameDefinition, campaign: Campaign) -> Iterator[tuple[object, str]]:
    crew, settings = campaign.crew, campaign.settings
    users = [member.user for member in crew.members]
    yield any(scenario.id == campaign.scenario.id for scenario in definition.scenarios), "its cards lack its campaign"
    yield (
        set(campaign.rules) <= set(definition.ruleset.optional_rules),
        "it has an optional rule that the game does not",
    )
    yield len(set(campaign.rules)) == len(campaign.rules), "it has an optional rule twice"
    yield _are_standing_orders(definition, settings.autoplay), "it has a standing order that the game does not"
    yield settings.grace >= timedelta() and 0 <= (settings.role or 0) <= MAX_ID, "its settings are out of range"
    yield len(set(users)) == len(users) <= MAX_MEMBERS, "its crew is too large, or has a member twice"
    yield all(0 < user <= MAX_ID for user in users), "a member of its crew is no Discord user"
    yield (
        all(0 <= member.seen <= campaign.journal_length for member in crew.members),
        "its journal lags its crew",
    )
    names = [campaign.pack, *(each or "" for member in crew.members for each in (member.aviator, member.captive))]
    too_long = len(campaign.squadron) > MAX_SQUADRON_NAME_LENGTH or max(map(len, names)) > MAX_FIELD_LENGTH
    yield not too_long, "a name in it is too long"
    people = [*crew.names.values(), *(arrival.by for arrival in campaign.imports)]
    yield len(crew.names) <= 2 * (MAX_MEMBERS + MAX_GUESTS), "it names too many people"
    yield all(len(name.encode().decode()) <= MAX_NAME_LENGTH for name in people), "a player's name in it is too long"
    yield all(0 <= number <= MAX_ID for number in (campaign.id, campaign.origin or 0)), "its id is out of range"
    if sides := definition.ruleset.sides:
        yield campaign.has_sides and campaign.seat in sides, "it is of neither side of its war"
        yield not (campaign.has_pilots or (campaign.vote and campaign.vote.pilots)), "it has pilots in a war of sides"
    else:
        seating = (campaign.seat, campaign.all_seats, campaign.held_orders, campaign.side)
        yield seating == (SOLE_SEAT, (), None, None), "it has several sides"
    call_signs = [name for member in crew.members for name in (member.call_sign, member.former_call_sign)]
    yield all(len(name) <= MAX_CALL_SIGN_LENGTH for name in call_signs), "a name in it is too long"
    yield all(len(member.radio_call) <= MAX_RADIO_CALL_LENGTH for member in crew.members), "a radio call is too long"
    yield _is_zone(settings.timezone), "its time zone is unknown"
    hours = [settings.closing_hour, *((settings.quiet.start, settings.quiet.end) if settings.quiet else ())]
    yield all(hour is None or hour.tzinfo is None for hour in hours), "its settings are out of range"
    yield settings.closing_hour is None or settings.deadline == timedelta(days=1), "its settings are out of range"
    yield all(map(_is_plausible, campaign.imports)), "its list of imports is out of range"
    yield from _record_checks(definition, campaign)
    if vote := campaign.vote:
        offered = {proposal.pilot for proposal in vote.proposals.values() if proposal.summary or not proposal.pilot}
        yield offered == ({*vote.pilots} or {""}), "its pilots do not match their orders"
        yield (
            all(each.summary and each.pilot for each in vote.proposals.values()) or not vote.pilots,
            "a pilot's orders are missing",
        )
        yield (
            max(map(len, (vote.title, vote.question, *vote.pilots.values()))) <= MAX_FIELD_LENGTH,
            "a name in it is too long",
        )
        most = MAX_PROPOSALS_IN_VOTE + (MAX_MEMBERS if vote.pilots else 0)
        yield 0 < len(vote.proposals) <= most, "its vote has too many proposals, or none"
        yield all(0 < number <= MAX_NUMBER for number in vote.proposals), "a proposal's number is out of range"
        yield all(0 <= (each.author or 0) <= MAX_ID for each in vote.proposals.values()), "an author is no user"
        yield all(0 < user <= MAX_ID for user in vote.ballots), "it has a ballot from no Discord user"
        yield vote.timing.counted_to.tzinfo is not None, "a time in it has no time zone"
        yield set(vote.ballots.values()) <= set(vote.proposals), "it has a ballot for no proposal"


def _record_checks(definition: GameDefinition, campaign: Campaign) -> Iterator[tuple[object, str]]:
    awards, named, deployment = campaign.crew.awards, campaign.named, campaign.deployment
    yield len(awards) <= MAX_MEMBERS and len(named) <= MAX_NAMES, "it has too many awards or names"
    yield all(0 < len(name.encode().decode()) <= MAX_SQUADRON_NAME_LENGTH for name in named), "a name in it is too long"
    users = [*awards, *(award.to for award in awards.values()), *named.values()]
    users += [arrival.user for arrival in campaign.imports if arrival.user is not None]
    yield all(0 < user <= MAX_ID for user in users), "it names someone who is no Discord user"
    if deployment:
        _bounded({"veterans": deployment.veterans})
        call_signs = [str(veteran.get("call_sign")) for veteran in deployment.veterans]
        yield all(len(name) <= MAX_CALL_SIGN_LENGTH for name in call_signs), "a name in it is too long"
        yield len(deployment.after.encode().decode()) <= MAX_FIELD_LENGTH, "a name in it is too long"
        scenarios = {scenario.id: scenario for scenario in definition.scenarios}
        ids = dict.fromkeys(each.id for each in deployment.suggestions[:MAX_SUGGESTIONS])
        campaign.deployment = replace(deployment, suggestions=tuple(scenarios[key] for key in ids if key in scenarios))


def _is_zone(name: str) -> bool:
    try:
        return read_zone(name) == name
    except Refused:
        return False


def _is_plausible(arrival: Import) -> bool:
    counts = (arrival.missions_flown, arrival.decision, arrival.votes_undone)
    moments = [arrival.at, arrival.saved or arrival.at]
    return all(0 <= count <= MAX_NUMBER for count in counts) and all(moment.tzinfo for moment in moments)


def _are_standing_orders(definition: GameDefinition, autoplay: AutoplaySettings) -> bool:
    known = definition.ruleset.standing_orders
    return all(order in known and choice in (*known[order].choices, ASK) for order, choice in autoplay.standing.items())


def _check_game(saved_game: SavedGame, campaign: Campaign) -> None:
    try:
        game = saved_game.game.view(campaign.seat)
        call_signs = [who.name for who in game.ruleset.roster(game.state)]
        fits = len(game.progress.squadron) <= MAX_SQUADRON_NAME_LENGTH
        _require(fits and all(len(name) <= MAX_CALL_SIGN_LENGTH for name in call_signs), "a name in it is too long")
        if campaign.vote:
            _require(game.decision, "it has an open vote, but its game has nothing to decide")
            _check_proposals(saved_game, campaign.vote)
    except Refused:
        raise
    except Exception as error:
        raise unplayable(error) from error


def _check_proposals(saved_game: SavedGame, vote: Vote) -> None:
    for proposal in vote.proposals.values():
        _bounded(
            {
                "proposal": [
                    proposal.title,
                    proposal.why,
                    proposal.summary,
                    _orders(saved_game.definition, proposal.orders),
                ]
            }
        )
        _require(len(proposal.title) <= MAX_FIELD_LENGTH, "a name in it is too long")


def unplayable(error: Exception) -> Refused:
    cause = escape(clip(f"{type(error).__name__}: {error}", 200))
    return Refused(f"It is inconsistent: its saved game cannot be played ({cause}).")
