"""Starts `hornet-leader run` over and over without paying for its imports each time. Unix only.

It loads the program once. For each line of input it forks a process that runs it, and reports that process's id and
then its exit code.
"""

import os
import sys
from itertools import islice


def main():
    import bot.cli.run
    import bot.hosting
    from bot.games import built_in_definitions
    from tests.loopback.stored_campaigns import positions

    for definition in built_in_definitions().values():
        list(islice(positions(definition, definition.scenarios[0].id), 8))
    while sys.stdin.readline():
        if child := os.fork():
            print(child, flush=True)
            print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
        else:
            os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
            bot.cli.main()
