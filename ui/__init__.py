"""The command line and the window. No SQL and no game arithmetic."""

import gc

# At Python's usual 700, collections slow the launch, and interrupt the edits of a large roster.
gc.set_threshold(4_000)
