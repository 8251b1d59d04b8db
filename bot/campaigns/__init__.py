"""Crews, proposals, ballots and deadlines. It knows no particular game, and neither Discord nor the database."""
