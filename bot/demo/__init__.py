"""The same bot in simcord's simulated Discord, shown in a browser. Nothing leaves this machine.

`simulator`, `preview` and `static/` reach into simcord's private parts, which is why its version is pinned.
"""
