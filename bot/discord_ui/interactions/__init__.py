"""What every command and button goes through: access, dispatch, context and answering."""
