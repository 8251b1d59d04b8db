"""The public Python API, and its page."""

import dataclasses
import gzip
import inspect
import json
import random
import re
from pathlib import Path

import pytest

import hornet_leader
from bot.campaigns.journal import is_event
from hornet_leader import Game, campaigns
from tests.bot import toy_duel

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
POLICY_EXAMPLE, ORDERS_EXAMPLE, TURN_EXAMPLE = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def staff(game):
    return game.proposals()[0]


def run(example):
    names = {}
    exec(example, names)
    return names


def question_of(proposal, prompt):
    return next(question for question in proposal.questions if question.prompt == prompt)


def option_of(question, text):
    return next(option for option in question.options if option.text == text)


def test_the_policy_example_plays_a_campaign_to_its_end(capsys):
    example = run(POLICY_EXAMPLE)
    assert example["game"].over
    assert re.fullmatch(r"[A-Z][\w ]+: -?\d+ points in 4 missions\n", capsys.readouterr().out)


def test_the_orders_example_flies_with_the_store_that_it_chose(capsys):
    example = run(ORDERS_EXAMPLE)
    assert example["station"].answer.text != "E-Pod"
    assert question_of(example["plan"], "Centreline").answer.text == "E-Pod"
    assert "E-Pod" in capsys.readouterr().out
    assert example["game"].question != Game("training", seed=1).question


@pytest.mark.parametrize("name", hornet_leader.__all__)
def test_the_page_describes_every_public_name_and_member(name):
    assert f"| `{name}" in PAGE
    kind = getattr(hornet_leader, name)
    if inspect.isclass(kind):
        fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
        for member in (member for member in {*fields, *vars(kind)} if not member.startswith("_")):
            assert f"`{member}`" in PAGE or f"`{name}.{member}" in PAGE


@pytest.mark.parametrize(
    ("campaign", "rules"),
    [("libya", ["air-defence", "friction"]), ("cthulhu-hawaii-short", []), ("north-atlantic-86-qr44", [])],
)
def test_a_policy_that_changes_answers_at_random_reaches_the_end(campaign, rules):
    chance = random.Random(1)

    def meddle(game):
        proposal = chance.choice(game.proposals())
        return proposal.choose(chance.choice(chance.choice(proposal.questions).options))

    game = Game(campaign, seed=1, rules=rules)
    assert game.progress.outcome is None
    assert game.finish(meddle).outcome
    assert (game.question, game.proposals()) == (None, [])
    assert json.loads(json.dumps(game.journal())) == game.journal()


def test_a_seed_fixes_the_game_and_asking_for_odds_does_not_disturb_it():
    def curious(game):
        game.odds(staff(game), play_outs=2)
        return staff(game)

    first, second, other = Game("training", seed=7), Game("training", seed=7), Game("training", seed=8)
    first.finish(staff), second.finish(curious), other.finish(staff)
    assert first.journal() == second.journal() != other.journal()


def test_an_unarmed_flight_has_worse_odds_than_the_staffs():
    game = Game("training", seed=1)
    unarmed = armed = staff(game)
    for question in (question for question in armed.questions if question.topic == "arm"):
        unarmed = unarmed.choose(option_of(question, "Empty"))
    assert game.odds(unarmed, 40).success < game.odds(armed, 40).success


def test_a_proposal_can_be_read_but_not_played_after_its_vote():
    game = Game("training", seed=1)
    plan, expected = staff(game), staff(game).summary
    game.play(plan)
    assert plan.summary == expected
    for use in (game.play, game.odds):
        with pytest.raises(ValueError, match="not for this game's open vote"):
            use(plan)


def test_an_option_from_another_vote_is_refused():
    game = Game("training", seed=1)
    option = question_of(staff(game), "Centreline").answer
    game.play(staff(game))
    with pytest.raises(ValueError, match="is not an option"):
        staff(game).choose(option)


def test_a_policy_that_returns_nothing_is_told_so():
    with pytest.raises(TypeError, match="Expected a Proposal, not NoneType"):
        Game("training").finish(lambda game: None)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"campaign": "narnia"}, "no campaign with the id 'narnia'"),
        ({"campaign": "iran", "pace": "slow"}, "The paces are: brisk, full"),
        ({"campaign": "iran", "rules": ["fog"]}, "no optional rule 'fog'. It has: air-defence, friction"),
        ({"campaign": "cthulhu-hawaii-short", "rules": "friction"}, "no optional rule 'friction'. It has: none"),
        ({"campaign": "iran", "side": "nato"}, "no side 'nato'. It has: none"),
        ({"campaign": "iran", "packs": ["nowhere.toml"]}, "nowhere.toml"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**arguments)


def test_a_pack_changes_what_is_listed_and_played(tmp_path):
    pack = tmp_path / "long.toml"
    pack.write_text("[campaigns.iran]\nmissions = 7\n")

    def iran(**packs):
        return next(campaign for campaign in campaigns(**packs) if campaign.id == "iran")

    assert (iran().missions, iran(packs=[pack]).missions) == (6, 7)
    assert Game("iran", packs=[str(pack)]).progress.missions == 7


def test_the_turn_example_carries_on_from_its_own_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    unbroken = Game("libya", seed=1)
    for _ in range(2):
        example = run(TURN_EXAMPLE)
        unbroken.play(staff(unbroken))
    assert example["game"].journal() == unbroken.journal()
    assert unbroken.report() in capsys.readouterr().out
    assert (tmp_path / "squadron.png").read_bytes().startswith(b"\x89PNG")


def one_campaign_of_each_sort():
    return list({(each.ruleset, each.id.split("-")[0] == "operation"): each.id for each in campaigns()[::-1]}.values())


@pytest.mark.parametrize("campaign", one_campaign_of_each_sort())
def test_a_game_that_is_saved_and_loaded_at_every_vote_is_the_same_game(campaign):
    kept, unbroken = Game(campaign, seed="a"), Game(campaign, seed="a")
    assert kept.report().startswith("### ")
    assert all(name.endswith(".png") and png.startswith(b"\x89PNG") for name, png in kept.pictures().items())
    assert kept.pictures()
    for _ in range(4):
        if not kept.over:
            kept.play(staff(kept))
            unbroken.play(staff(unbroken))
        kept = Game.load(kept.save().encode("ascii"))
        assert (kept.report(), kept.squadron, kept.question) == (
            unbroken.report(),
            unbroken.squadron,
            unbroken.question,
        )
    assert kept.save() == unbroken.save()


def test_each_report_is_given_once_and_the_last_has_the_outcome():
    game = Game("central-america", seed=2)
    reports = [game.report()]
    while not game.over:
        game.play(staff(game))
        reports.append(game.report())
    briefings = re.findall(r"(?m)^### .*Mission (\d) of 4", "\n".join(reports))
    assert list(dict.fromkeys(briefings)) == ["1", "2", "3", "4"]
    assert sum("Mission 1 of 4" in report for report in reports) == 1
    assert game.progress.outcome.lower() in Game.load(game.save()).report().lower()
    assert "campaign.png" in game.pictures()


def test_a_saved_game_keeps_its_cards_when_the_pack_is_gone(tmp_path):
    pack = tmp_path / "long.toml"
    pack.write_text("[campaigns.iran]\nmissions = 7\n")
    saved = Game("iran", packs=[pack]).save()
    pack.unlink()
    assert Game.load(saved).progress.missions == 7


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "cut short"),
        (lambda text: "[]", "not a game from"),
        (lambda text: text.replace('"saved_game":1', '"saved_game":2'), "that this release can load"),
        (lambda text: text.replace('"ruleset":"hornet"', '"ruleset":"chess"'), "no game 'chess'"),
        (lambda text: re.sub('"format":[0-9]+', '"format":99', text), "saved in format 99"),
        (lambda text: json.dumps({**json.loads(text), "snapshot": {"format": 1}}), "cannot be upgraded"),
        (lambda text: json.dumps({**json.loads(text), "snapshot": {"format": []}}), "cannot be upgraded"),
        (lambda text: re.sub('"dice_used":[0-9]+', '"dice_used":1e15', text), "dice_used"),
    ],
)
def test_a_spoiled_save_is_refused_with_its_cause(spoil, cause):
    with pytest.raises(ValueError, match=cause):
        Game.load(spoil(Game("training", seed=1).save()))


@pytest.mark.parametrize("name", ["hornet", "cthulhu", "north-atlantic"])
def test_a_save_in_an_older_ruleset_format_is_upgraded_and_plays_on(name):
    """Release 1.0.0 had no `Game.save`, so its export supplies the parts."""
    export = json.loads(gzip.decompress((Path(__file__).with_name("saved") / "1.0.0" / f"{name}.json.gz").read_bytes()))
    events = list(filter(is_event, export["journal"]))
    parts = {"snapshot": export["saves"][-1]["snapshot"], "content": export["content"], "journal": events}
    assert parts["snapshot"]["format"] == 1
    saved = {**json.loads(Game("training", seed=1).save()), "ruleset": export["ruleset"], **parts}
    game = Game.load(json.dumps(saved))
    assert [event["type"] for event in game.journal()] == [event["type"] for event in events]
    assert game.report()
    game.play(staff(game))
    assert len(Game.load(game.save()).journal()) > len(events)


def test_a_side_plays_the_computer_and_is_told_only_what_it_knows(monkeypatch):
    for module in ("catalogue", "saving"):
        monkeypatch.setattr(f"hornet_leader.{module}.built_in_definitions", lambda: {"duel": toy_duel.DUEL_GAME})
    [duel] = campaigns()
    assert duel.sides == ("red", "blue")
    game, votes = Game(duel.id, seed=1, side="blue"), 0
    while not game.over:
        assert not any(event.get("seat") == "red" for event in game.journal())
        game.play(staff(game))
        game, votes = Game.load(game.save()), votes + 1
    # Blue is not asked in the third of the four rounds.
    assert votes == 3
    assert any(event.get("seat") == "red" for event in json.loads(game.save())["journal"])
