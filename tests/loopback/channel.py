"""One channel of the stand-in, as its players see and use it."""

import json
from typing import NamedTuple

from tests.loopback.payloads import Place

ANN, BOB, CAT = 101, 102, 103


class Paper(NamedTuple):
    """A message that shows a vote, or a call for orders."""

    message: object
    decision: int
    buttons: list[str]


def paper_of(message):
    buttons = message.ids("vote") or message.ids("cockpit")
    return Paper(message, int(buttons[0].split(":")[2]), buttons) if buttons else None


class Channel:
    def __init__(self, server, number=0):
        self.server, self.place = server, Place.numbered(number)

    @property
    def messages(self):
        """All but the pings."""
        return [message for message in self.server.channels[self.place.channel].values() if not message.is_ping]

    @property
    def pings(self):
        return [message for message in self.server.channels[self.place.channel].values() if message.is_ping]

    @property
    def paper(self):
        """The latest vote on show, if any."""
        return next(filter(None, map(paper_of, reversed(self.messages))), None)

    async def vote_number(self, decision):
        """Waits until that vote, or a later one, is on show."""
        return await self.server.until(lambda: (paper := self.paper) and paper.decision >= decision and paper)

    async def answer(self, call):
        """Waits for the first reply."""
        return (await self.server.until(lambda: call.replies))[0]

    async def command(self, name, player=ANN, /, rights=(), **options):
        return await self.answer(await self.server.command(self.place, player, name, options, **dict(rights)))

    async def click(self, custom_id, player=ANN, message=None, **rights):
        return await self.server.click(self.place, player, custom_id, message, **rights)

    async def launch(self, *others, **options):
        """Ann starts a campaign, `others` join, and she launches it. Returns its first vote."""
        await self.command("campaign start", **options)
        lobby = await self.server.until(lambda: next((each for each in self.messages if each.ids("launch")), None))
        for player in others:
            await self.click(lobby.ids("join")[0], player, lobby)
        await self.server.until(lambda: f"Crew ({len(others) + 1})" in lobby.text)
        await self.click(lobby.ids("launch")[0], ANN, lobby)
        return await self.vote_number(1)

    async def vote(self, *players, proposal=0):
        """Each backs the same proposal of the vote on show. Returns their calls."""
        paper = self.paper
        return [await self.click(paper.buttons[proposal], player, paper.message) for player in players or [ANN]]

    async def play(self, votes, *players):
        """Returns the vote that is then open."""
        for _ in range(votes):
            decision = self.paper.decision
            await self.vote(*players)
            await self.vote_number(decision + 1)
        return self.paper

    async def export(self):
        [data] = (await self.command("campaign export")).files.values()
        return json.loads(data)
