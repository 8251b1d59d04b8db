"""What has been released keeps working. Lines are added to surface.txt, and never changed or taken out."""

import json
import re
from pathlib import Path

from bot.cli.campaigns import rows_from_games
from bot.discord_ui import reference
from bot.settings import Settings
from tests.release.surface import surface

ROOT = Path(__file__).parents[2]
RELEASED = Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines()


def test_nothing_that_was_released_has_gone_or_changed():
    assert sorted(set(RELEASED) - set(surface())) == []


def test_whatever_is_new_is_added_to_the_list():
    assert sorted(set(surface()) - set(RELEASED)) == []


def test_the_json_that_the_program_prints_keeps_its_keys(program):
    for campaign in json.loads(program("campaigns", "--json").stdout):
        assert campaign.keys() >= {"id", "ruleset", "tier", "missions", "name", "kind"}
    totals = json.loads(program("simulate", "--campaign", "training", "--runs", "1", "--json").stdout)
    assert totals.keys() >= {"campaign", "policy", "runs", "wins", "missions", "decisions", "seconds"}
    assert totals.keys() >= {"median_decisions_per_mission", "aircraft_lost", "points", "outcomes"}


def test_the_index_of_campaigns_is_written_from_the_real_games(program):
    listed = json.loads(program("campaigns", "--json").stdout)
    assert listed == rows_from_games(Settings()), "Run python -m bot.cli.campaigns"


def test_the_commands_page_is_written_from_the_real_tree():
    assert (ROOT / reference.PATH).read_text(encoding="utf-8") == reference.reference()


def test_every_command_and_setting_that_the_docs_or_the_bot_name_exists():
    commands = {line.split(",")[0].removeprefix("command ") for line in RELEASED if line.startswith("command ")}
    groups = "|".join({command.split()[0] for command in commands if " " in command})
    settings = set(re.findall(r"HORNET_\w+", "\n".join(RELEASED)))
    texts = [ROOT / "README.md", ROOT / ".env.example", *ROOT.glob("docs/*.md")]
    for path in (*texts, *ROOT.glob("bot/**/*.py"), *ROOT.glob("bot/**/*.toml")):
        text = path.read_text(encoding="utf-8")
        assert set(re.findall(rf"`((?:{groups}) [a-z]+)", text)) <= commands, path
        if path in texts:
            assert set(re.findall(r"HORNET_[A-Z_]+", text)) <= settings, path


def test_every_link_between_the_docs_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            linked = page.parent / target if target else page
            assert linked.exists(), f"{page.name} links to {target}"
            if anchor:
                headings = re.findall("^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
                anchors = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
                assert anchor in anchors, f"{page.name} links to {target}#{anchor}"
