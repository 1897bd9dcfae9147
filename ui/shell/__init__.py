"""The window around the games' pages."""

import builtins

import PySide6  # noqa: F401 (it hooks `import` as it loads)

# The hook reads the source of every later module, for a `__feature__` switch that Retinue never uses.
builtins.__import__ = builtins.__orig_import__  # type: ignore[attr-defined]
