"""A player's hands on the editor, and positions to use them on."""

from dataclasses import replace

from bot.campaigns import moves
from bot.discord_ui.editor.tags import tag
from bot.games import built_in_definitions
from rules.core.game import Game, clone
from rules.core.standing import ASK, AutoplaySettings, Pace
from rules.simulation import Trial, random_policy


class EditorDriver:
    """Works the editor's real components, finding them by what they show, and counts the interactions."""

    def __init__(self, room, player, screen=None):
        self.room, self.player, self.screen = room, player, screen
        self.interactions = 0

    async def open(self):
        self.screen = await self.room.press(self.player, "Propose")
        self.interactions += 1
        return self

    async def press(self, label):
        return self._after(await self.room.press(self.player, label, self.screen))

    async def pick(self, placeholder, label):
        """The first option that begins with `label`."""
        menu = self.menu(placeholder)
        value = next(option["value"] for option in menu["options"] if self._name(menu, option).startswith(label))
        return await self._choose(menu, value)

    def menu(self, placeholder):
        """By the start of its placeholder, or by an order that answers it."""
        if not isinstance(placeholder, str):
            return self.question(placeholder)
        return next(menu for menu in self.menus if menu["placeholder"].startswith(placeholder))

    @property
    def menus(self):
        return [control for control in self.screen.controls.values() if "options" in control]

    def chosen(self, placeholder):
        menu = self.menu(placeholder)
        return next(self._name(menu, option) for option in menu["options"] if option.get("default"))

    async def give(self, order, subject):
        """Find the order's question, on this page or one of the subject's, and then its option."""
        if not self.question(order) and "Back" in self.screen.labels and f"### {subject}\n" not in self.screen.text:
            await self.press("Back")
        if not self.question(order) and "Discard" in self.screen.labels:
            menu = self.menu("Change orders for")
            await self._choose(menu, await self._scroll_to(menu, lambda option: option["label"] == subject))
        for _ in range(8):
            if not self.question(order):
                assert "Back" in self.screen.labels, self.screen.text
                await self.press(self.screen.ids("draftpage")[0])
        menu = self.question(order)
        await self._choose(menu, await self._scroll_to(menu, lambda option: option["value"] == tag(order)))

    def question(self, order):
        return next((menu for menu in self.menus if menu["custom_id"].endswith(tag(order.key))), None)

    async def _scroll_to(self, menu, wanted):
        for _ in range(20):
            options = self.screen.controls[menu["custom_id"]]["options"]
            if found := next(filter(wanted, options), None):
                return found["value"]
            assert options[-1]["label"] == "More choices…"
            await self._choose(menu, options[-1]["value"])
        raise AssertionError("The option is on none of the menu's lists")

    async def _choose(self, menu, value):
        return self._after(await self.room.pick(self.player, menu["custom_id"], [value], self.screen))

    def _after(self, followup):
        self.interactions += 1
        self.screen = self.room.see(self.screen)
        return followup

    @staticmethod
    def _name(menu, option):
        return option["label"].removeprefix(f"{menu['placeholder']}: ")


async def set_position(room, game):
    """Put this game to the room's crew, in place of its own."""
    with room.env.time_context():
        async with room.bot.campaigns.edit(room.channel.id) as transaction:
            campaign = transaction.campaign
            campaign.settings = replace(campaign.settings, pace=game.autoplay.pace, standing=game.autoplay.standing)
            transaction.saved_game.game = game
            transaction.saved_game.keep()
            moves.next_vote(transaction)
            transaction.posts.clear()
    await room.command(room.ann, "vote status")


async def draft_sheet(room, player):
    """The player's stored draft, laid out."""
    snapshot = await room.snapshot()
    draft = await room.bot.campaigns.stores.campaigns.draft(snapshot.campaign.id, player.id)
    return snapshot.game.questions(snapshot.saved_game.read_orders(draft.orders))


def answer(sheet, subject, prompt):
    """What the sheet says for a question, found by the name of its subject."""
    [subject_id] = {entry.subject.id for entry in sheet.entries if entry.subject.name == subject}
    own = [entry for entry in sheet.entries if entry.subject.id == subject_id]
    return next(entry.answer.label.text for entry in own if entry.prompt.startswith(prompt))


def random_positions(definition, scenario, seed):
    """Every vote of one game that is played blindly, with nothing left to standing orders."""
    autoplay = AutoplaySettings(Pace.FULL, dict.fromkeys(definition.ruleset.standing_orders, ASK))
    trial = Trial(
        definition.ruleset, definition.advisor, definition.content, scenario, random_policy, autoplay, watched=False
    )
    for game, _ in trial.positions(seed):
        if game.decision is not None:
            yield Game(game.ruleset, game.advisor, game.content, clone(game.state), autoplay)


def training_definition(hornets=4):
    """The 1991 game, with a training flight of this size."""
    definition = built_in_definitions()["hornet"]
    flight = definition.content.training["training"]
    flight = flight.model_copy(update={"target": flight.target.model_copy(update={"hornets": hornets})})
    return replace(definition, content=definition.content.model_copy(update={"training": {"training": flight}}))
