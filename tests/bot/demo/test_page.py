"""The demo in a real browser. Each race is staged by holding a request, so none depends on timing."""

import asyncio
import os
from contextlib import asynccontextmanager
from io import BytesIO

import discord
import pytest
from discord import ui
from PIL import Image
from playwright.async_api import expect

from bot.demo.running import open_demo
from bot.games import built_in_definitions
from tests.bot.demo.phone import CHROMIUM, WIDTH, open_phone

pytestmark = pytest.mark.skipif(not CHROMIUM and os.environ.get("CI") != "true", reason="needs chromium on the PATH")


@pytest.fixture
async def preview(tmp_path, logged_errors):
    async with open_demo(built_in_definitions(), tmp_path / "demo.db") as preview:
        yield preview


@pytest.fixture
async def phone(preview):
    async with open_phone(preview.url) as phone:
        yield phone
        assert not phone.errors


@asynccontextmanager
async def held_on_its_way(phone, tap):
    """The tap has left the page, and reaches the server only as the block ends."""
    held = asyncio.Queue()
    await phone.page.route("**/api/action", held.put, times=1)
    await tap
    request = await held.get()
    yield
    await request.continue_()
    await phone.until_idle()


async def shown(preview, phone):
    await preview.refresh()
    revision = max(page.revision for page in preview._pages.values() if page.id != "python")
    await phone.page.wait_for_function(f"() => simcordPreview.ready && simcordPreview.publishedRevision >= {revision}")


async def time_to_go_wrong(phone):
    """A trip to the server, and two of the page's polls. No passing test depends on its length."""
    await phone.page.evaluate("() => fetch('/').then(() => new Promise((done) => setTimeout(done, 700)))")


async def tap_in_another_tab(preview, message, custom_id):
    tab = preview._open_page()
    envelope = {"protocol_version": 3, "sequence": 1, "request_id": "1", "generation": 1, "bot_generation": 1}
    await preview._action(tab.id, {**envelope, "kind": "click", "target_id": message.id, "custom_id": custom_id})


def card(*labels, lines=1):
    view = ui.LayoutView(timeout=None).add_item(ui.TextDisplay("\n".join(["Odds"] * lines)))
    return view.add_item(ui.ActionRow(*(ui.Button(label=label, custom_id=label) for label in labels)))


def record_taps(preview, may_answer):
    taps = []

    @preview.env.bot.event
    async def on_interaction(interaction):
        taps.append(interaction.data["custom_id"])
        if taps[-1] == "Rename":
            modal = ui.Modal(title="Rename", custom_id="Renamed").add_item(ui.TextInput(label="Name", default="Wasps"))
            await interaction.response.send_modal(modal)
        else:
            await interaction.response.defer()
            await may_answer.wait()

    return taps


async def is_in_view(phone, element):
    """Whether its first line can be seen."""
    view, definition = await phone.page.locator("#channel-timeline").bounding_box(), await element.bounding_box()
    return view["y"] - 1 <= definition["y"] <= view["y"] + view["height"] - 20


async def test_no_tap_is_lost_and_none_goes_to_another_button(preview, phone):
    may_answer = asyncio.Event()
    may_answer.set()
    taps = record_taps(preview, may_answer)
    message = preview.env.bot.get_channel(preview.channel.id).get_partial_message(preview.channel.last_message.id)
    await message.edit(view=card("Keep", "Discard", "Rename"))
    await shown(preview, phone)

    async with held_on_its_way(phone, phone.button("Keep").tap()):
        await preview.refresh()
    assert taps == ["Keep"], "a refresh landed first"

    async with held_on_its_way(phone, phone.button("Keep").tap()):
        await message.edit(view=card("Discard", "Keep", "Rename"))
        await preview.refresh()
    assert taps[1:] == ["Keep"], "an edit put another button in its place"

    async with held_on_its_way(phone, phone.button("Discard").tap()):
        await phone.button("Discard").tap()
        await phone.button("Keep").tap()
    assert taps[2:] == ["Discard", "Keep"], "an earlier tap was under way"

    await phone.button("Keep").hover()
    await phone.page.mouse.down()
    await message.edit(view=card("Discard", "Keep", "Rename", lines=2))
    await preview.refresh()
    await time_to_go_wrong(phone)
    await phone.page.mouse.up()
    await phone.until_idle()
    assert taps[4:] == ["Keep"], "the card was edited between press and release"

    await phone.tap("Rename")
    async with held_on_its_way(phone, phone.page.get_by_role("button", name="Submit").tap()):
        await preview.refresh()
    assert taps[5:] == ["Rename", "Renamed"], "a refresh landed before a form"

    async with held_on_its_way(phone, phone.button("Keep").tap()):
        await message.edit(view=card("Discard"))
    assert taps[7:] == []
    await expect(phone.page.locator("#action-status")).to_have_text("That had changed before your tap arrived.")

    # With the page's clock stopped, the finger lands in no time on where Discard was.
    await shown(preview, phone)
    aim = await phone.button("Discard").bounding_box()
    await phone.page.evaluate("() => { performance.now = () => Number.MAX_VALUE; }")
    await message.edit(view=card("Keep", "Discard"))
    await shown(preview, phone)
    async with phone.page.expect_response("**/api/action"):
        await phone.page.touchscreen.tap(aim["x"] + 10, aim["y"] + 10)
    assert taps[7:] == ["Discard"], "the card was edited as the finger came down"

    await phone.until_idle()
    may_answer.clear()
    bot_is_busy = asyncio.create_task(preview.env.bot.wait_for("interaction"))
    other_tap = asyncio.create_task(tap_in_another_tab(preview, message, "Keep"))
    await bot_is_busy
    async with phone.page.expect_request("**/api/action"):
        await phone.button("Discard").tap()
    await time_to_go_wrong(phone)
    may_answer.set()
    await other_tap
    await phone.until_idle()
    assert taps[8:] == ["Keep", "Discard"], "another tab's tap was under way"

    for name in ("Pilot", "Wingman"):
        menu = ui.ActionRow(ui.Select(custom_id=name, placeholder=name, options=[discord.SelectOption(label="Moose")]))
        await message.edit(view=ui.LayoutView(timeout=None).add_item(menu))
        await shown(preview, phone)
        await phone.messages.last.locator(".select-trigger").tap()
        await phone.page.get_by_role("option", name="Moose").tap()
        await phone.until_idle()
    assert taps[10:] == ["Pilot", "Wingman"], "the same choice had been made in the menu that was there before"


async def test_the_page_keeps_its_place_and_fits_a_phone(preview, phone):
    channel, page = preview.env.bot.get_channel(preview.channel.id), phone.page
    oldest = await channel.send("The oldest")
    for number in range(55):
        await channel.send(f"Report {number}")
    picture = BytesIO()
    Image.new("RGB", (1200, 1500)).save(picture, "PNG")
    picture.seek(0)
    gallery = ui.Container(ui.MediaGallery(discord.MediaGalleryItem("attachment://map.png")))
    await channel.send(view=ui.LayoutView().add_item(gallery), file=discord.File(picture, "map.png"))
    await channel.send(f"[Back]({oldest.jump_url}) {'W' * 100}")
    vote = await channel.send(view=card("Vote", lines=5))
    await page.reload()
    await phone.until_idle()

    await expect(phone.button("Vote")).to_be_in_viewport(ratio=1)
    await expect(page.locator("#send-message")).to_be_in_viewport(ratio=1)
    for selector in ("html", "#preview-stage", "#channel-timeline"):
        assert await page.locator(selector).evaluate("element => element.scrollWidth") == WIDTH
    drawn = await page.locator(".gallery-image").bounding_box()
    assert drawn["width"] >= 0.95 * WIDTH
    assert drawn["height"] == pytest.approx(drawn["width"] * 1500 / 1200, abs=1)

    await phone.button("Vote").hover()
    place = await phone.button("Vote").bounding_box()
    for lines in (12, 1):
        await vote.edit(view=card("Vote", lines=lines))
        await shown(preview, phone)
        assert await phone.button("Vote").bounding_box() == pytest.approx(place, abs=1)

    await page.get_by_role("link", name="Back").tap()
    await expect(phone.messages.get_by_text("The oldest")).to_be_in_viewport()
    assert len(page.context.pages) == 1
    await phone.command("help")
    assert await is_in_view(phone, phone.messages.last)
    await expect(phone.messages.last).to_contain_text("Only you can see this")


async def test_a_vote_is_played_by_taps_and_a_post_arrives_unasked(preview, phone):
    following = asyncio.create_task(preview.follow_until_closed())
    await preview.env.bot.get_channel(preview.channel.id).send("Unasked")
    await expect(phone.messages.get_by_text("Unasked")).to_be_in_viewport()
    await phone.begin_command("campaign start")
    await phone.page.locator(".command-suggestion", has_text="campaign").tap()
    training = phone.page.locator(".command-suggestion", has_text="Training")
    await expect(training).to_be_visible()
    await expect(phone.page.locator("#send-message")).to_be_in_viewport(ratio=1)
    await training.tap()
    await phone.send()
    before = await phone.messages.last.get_attribute("data-message-id")
    await phone.tap("Launch")
    assert await is_in_view(phone, phone.page.locator(f'[data-message-id="{before}"] ~ .channel-message').first)
    ballot = await phone.button("Vote A").get_attribute("data-custom-id")
    vote = phone.messages.filter(has=phone.page.locator(f'[data-custom-id="{ballot}"]'))

    await phone.command("campaign status")
    assert await is_in_view(phone, phone.messages.last)
    await phone.page.get_by_role("link", name="open vote").last.tap()
    assert await is_in_view(phone, vote)

    await phone.tap("Propose")
    assert await is_in_view(phone, phone.messages.last)
    async with held_on_its_way(phone, phone.button("Submit").tap()), preview._turn:
        await preview.refresh()
    assert await vote.count() == 0
    await phone.become("Stranger")
    assert await is_in_view(phone, phone.messages.last)
    await preview.close()
    await following


async def test_each_page_of_help_fits_one_screen(phone):
    await phone.command("help")
    for label in ("Voting", "Commands", "Commanding", "Start"):
        await phone.tap(label)
        await expect(phone.button(label)).to_have_count(0)
        await phone.messages.last.scroll_into_view_if_needed()
        await expect(phone.messages.last).to_be_in_viewport(ratio=0.99)


async def test_a_rival_accepts_a_war_in_a_channel_of_their_own(preview, phone):
    await phone.begin_command("campaign start")
    for wanted in ("opponent", "other-side"):
        await phone.page.locator(".command-suggestion", has_text=wanted).first.tap()
    await phone.send()
    await phone.become("Rival One")
    await expect(phone.messages).to_have_count(1)
    await phone.tap("Accept")
    await expect(phone.messages.filter(has_text="You command the Soviets")).to_have_count(1)
    await phone.command("campaign opponent")
    await expect(phone.messages.last).to_contain_text("#ready-room commands NATO")
    await phone.become("Player One")
    await expect(phone.messages.filter(has_text="#other-side commands the Soviets")).to_have_count(1)
