"""Two channels of one server in the stand-in, fighting a war against each other."""

from dataclasses import replace

from tests.loopback.channel import ANN, BOB, CAT, Channel

DAN = 104
CREWS = ((ANN, CAT), (BOB, DAN))
SECOND_CHANNEL = 500_000
"""Added to the first one's id."""


def channels_of_war(server, number=0):
    first, second = Channel(server, number), Channel(server, number)
    second.place = replace(first.place, channel=first.place.channel + SECOND_CHANNEL)
    return first, second


async def shown_with(channel, prefix):
    """Waits for a message that has such a button."""
    return await channel.server.until(lambda: next((each for each in channel.messages if each.ids(prefix)), None))


async def launch_war(channels, crews=CREWS, **options):
    """Each crew's first member commands it."""
    first, second = channels
    await first.command("campaign start", crews[0][0], opponent=second.place, **options)
    invitation = await shown_with(second, "accept")
    await second.click(invitation.ids("accept")[0], crews[1][0], invitation)
    for channel, crew in zip(channels, crews, strict=True):
        lobby = await shown_with(channel, "launch")
        for player in crew[1:]:
            await channel.click(lobby.ids("join")[0], player, lobby)
        await channel.server.until(lambda lobby=lobby, crew=crew: f"Crew ({len(crew)})" in lobby.text)
    await second.click(lobby.ids("launch")[0], crews[1][0], lobby)
    for channel in channels:
        await channel.vote_number(1)
