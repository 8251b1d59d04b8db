"""The privacy policy. `python -m bot.discord_ui.reference` writes PRIVACY.md from it, with the default times."""

from bot.discord_ui.views.card import Card
from bot.services.privacy.retention import Retention
from bot.storage.backups import DAYS_KEPT
from rules.core.prose import counted

POLICY = """\
# Privacy

This bot is run by its host: whoever owns the Discord application. The data below is kept on the host's machine, is \
used only to run the game, and is neither sold nor sent anywhere but Discord. The bot does not read your messages.

## What is stored

- Your Discord id and display name, and the ids of the servers and channels that you play in.
- Your votes, orders, drafts and settings, and the times of your last six visits, so that a vote can wait for you.
- What you type: call signs, a squadron's name, radio calls, and your proposals' titles and arguments.
- Your service record, and any pack or campaign file that you attach.

## Who can see it

Whoever can see a channel can read and export its campaigns, with their players' ids, names and votes. Service \
records, the roll of honour, best results and the memorial wall are open to the whole server, and name no channel.

## How long it is kept

- A finished campaign is kept {finished}.
- If the bot is removed from a server, its campaigns stop, and all its data is erased after {removed}.
- If a channel is deleted, its campaign ends, and is kept like any finished one.

## Erasing it

- `/crew forget` erases your id, name and own words in every server. The campaigns stay, without you in them. \
So does a pack, since its campaign needs it.
- `/campaign delete` erases a channel's campaigns or a whole server's, for those who manage it, or your own in a DM.
- The host can do either for you.

Erasing does not reach messages already posted, files that people have exported, or the host's log. Daily backups \
hold erased data for up to {backups} more. A backup made by hand, or before an upgrade, holds it until the host \
deletes that backup.
"""


def policy(retention: Retention) -> str:
    finished = f"for {counted(retention.finished.days, 'day')}" if retention.finished else "until it is deleted"
    return POLICY.format(
        finished=finished, removed=counted(retention.removed.days, "day"), backups=counted(DAYS_KEPT, "day")
    )


def privacy_card(retention: Retention) -> Card:
    return Card(
        [policy(retention).replace("\n\n## ", "\n### ").replace("\n\n", "\n").replace("# Privacy", "## Privacy")]
    )
