"""What the crew is asked in each phase of a mission, with the wording of every option."""
