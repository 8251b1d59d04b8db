"""The standing orders, which answer routine decisions in place of a vote."""

from rules.core.standing import AS_ADVISED, CLOSE_CALLS, StandingOrder

_EVASION = {**AS_ADVISED, "always": "Always evade", "never": "Never evade"}

STANDING_ORDERS = (
    StandingOrder(
        "engagements",
        "Choosing MiGs",
        {**AS_ADVISED, "easiest": "Easiest kill", "dangerous": "Most dangerous"},
        for_pilots=True,
    ),
    StandingOrder(
        "wingmen", "Wingmen", {**AS_ADVISED, "pairs": "Always fight in pairs", "never": "Never"}, for_pilots=True
    ),
    StandingOrder("evade-migs", "Evading MiGs", _EVASION),
    StandingOrder("evade-sams", "Evading SAMs", {CLOSE_CALLS: "Vote on close calls", **_EVASION}),
    StandingOrder("evade-aaa", "Evading AAA", _EVASION),
    StandingOrder("spare-harms", "HARMs with no SAM in the way", AS_ADVISED),
    StandingOrder("egress", "Getting out", AS_ADVISED),
    StandingOrder("first-jettison", "Jettison in Step 1", {"never": "Keep everything"}, at_full_pace=True),
)
