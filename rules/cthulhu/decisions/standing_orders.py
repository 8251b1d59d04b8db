"""The standing orders, which answer routine decisions in place of a vote."""

from rules.core.standing import AS_ADVISED, StandingOrder

STANDING_ORDERS = (
    StandingOrder("suppress", "Suppressing", {**AS_ADVISED, "always": "Whenever anyone can", "never": "Never"}),
    StandingOrder("evade", "Evading", {**AS_ADVISED, "always": "Always evade", "never": "Never evade"}),
    StandingOrder("enemy-order", "Order of enemy attacks", AS_ADVISED),
    StandingOrder("skirmish", "Shots at Bandits alone", {**AS_ADVISED, "never": "Hold fire"}, for_pilots=True),
    StandingOrder("follow-up", "After the first pilot fires", {"keep": "Keep to the orders", **AS_ADVISED}),
    StandingOrder("altitude", "Altitude on arrival", {**AS_ADVISED, "high": "High", "low": "Low"}),
    StandingOrder("jettison", "Jettison", {**AS_ADVISED, "never": "Keep everything"}),
    StandingOrder("egress", "Going home", AS_ADVISED),
    StandingOrder("rescue", "Covering a rescue", AS_ADVISED, for_pilots=True),
    StandingOrder("recruit", "Choosing a replacement", AS_ADVISED),
)
