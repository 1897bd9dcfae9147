"""The command line and the window. No SQL and no game arithmetic."""

import gc

# At Python's usual 700, collections interrupt the edits of a large roster, and slow the launch by a twentieth.
gc.set_threshold(4_000)
