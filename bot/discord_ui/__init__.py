"""Everything that speaks to Discord: commands, the editor, views and delivery."""
