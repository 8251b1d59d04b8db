"""The public Python API, and its page."""

import dataclasses
import inspect
import json
import random
import re
from pathlib import Path

import pytest

import hornet_leader
from hornet_leader import Game, campaigns

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
POLICY_EXAMPLE, ORDERS_EXAMPLE = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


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
