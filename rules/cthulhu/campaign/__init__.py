"""The rules between missions: set-up, the squadron, each day's Targets, briefing and debriefing."""
