"""The command line and the window. No SQL and no game arithmetic."""
