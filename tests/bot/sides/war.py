"""A game of two sides in a simulated server. Ann and Cat play the first side, and Bob the second."""

from tests.bot.toy_duel import BLUE, RED

LOOK_UPS = ("campaign status", "campaign log", "campaign opponent", "campaign settings", "vote status", "crew list")
LOOK_UPS += ("squadron status", "mission map", "mission briefing", "mission debrief", "mission undo", "campaign dice")


class War:
    def __init__(self, room, seats=(RED, BLUE)):
        self.room, self.seats = room, seats
        self.channels = {seat: room.guild.create_text_channel(seat) for seat in seats}
        self.crews = dict(zip(seats, ([room.ann, room.cat], [room.bob]), strict=True))

    def at(self, seat):
        self.room.channel = self.channels[seat]
        return self.room

    def last(self, seat, label):
        """The newest post with such a button."""
        return next(post for post in reversed(self.at(seat).posts) if label in post.labels)

    def told(self, seat):
        return "\n".join(post.text for post in self.at(seat).posts)

    async def press(self, seat, label, player=None):
        return await self.at(seat).press(player or self.crews[seat][0], label, self.last(seat, label))

    async def command(self, seat, command, **options):
        return await self.at(seat).command(self.crews[seat][0], command, **options)

    async def invite(self, **options):
        first, second = self.seats
        return await self.command(first, "campaign start", side=first, opponent=self.channels[second], **options)

    async def launch(self, **options):
        first, second = self.seats
        await self.invite(**options)
        await self.press(first, "Join", self.room.cat)
        await self.press(second, "Accept")
        await self.press(second, "Launch")
        return self

    async def launch_solitaire(self, **options):
        await self.at(self.seats[0]).launch(self.room.cat, side=self.seats[0], **options)
        return self

    async def vote(self, seat, letter="A"):
        await self.at(seat).vote(letter, *self.crews[seat])

    async def play_round(self):
        for seat in self.voting():
            await self.vote(seat)

    async def play_out(self):
        while self.voting():
            await self.play_round()

    def voting(self):
        return [seat for seat in self.seats if self.at(seat).panel]

    async def end(self, seat):
        await self.at(seat).press(self.crews[seat][0], "End it", await self.command(seat, "campaign end"))

    async def without_a_click(self, work):
        """Simcord waits only for the posts that an interaction causes."""
        with self.room.env.time_context():
            await work
            while await self.room.bot.campaigns.stores.outbox.channels():
                await self.room.env.settle()

    async def state(self, seat=RED):
        return (await self.at(seat).snapshot()).saved_game.game.state

    async def status(self, seat):
        return (await self.at(seat).snapshot()).campaign.status

    async def all_that_is_shown(self, seat):
        """Every post and ping, and the answer to every look-up and to every button that only reads."""
        room, player = self.at(seat), self.crews[seat][0]
        screens = [await room.command(player, command) for command in LOOK_UPS]
        screens += [*room.posts, *room.pings]
        for post in room.posts:
            buttons = [button for prefix in ("dice", "details", "explain", "propose") for button in post.ids(prefix)]
            screens += [await room.press(player, button, post) for button in buttons]
        suggested = await room.suggestions(player, "mission attack", "order")
        return "\n".join([str(suggested), *(f"{screen.text} {screen.components}" for screen in screens)])
