"""Random entries, with effects from their game's vocabulary."""

import msgspec
from msgspec import inspect

from app.core.entries import AnyEffect, Effect, Grant, Requirement, RollOption, Rule, Share, Step, Trigger
from app.core.forms import entry_type, forms

WORDS = ("x", "0", "2", "1T", "9999", "{R} {nope} {0} { }} {", "#strong[x] <b> $", "Żółć", "²", "3 or 4")


def odd(chance, shape, game, known):
    """A value at or near the ends of what its type allows."""

    def within(inner):
        return odd(chance, inner, game, known)

    match shape:
        case inspect.Metadata() if "ids" in (shape.extra or {}):
            return chance.choice(list(known[shape.extra["ids"]]) or [""])
        case inspect.Metadata():
            return within(shape.type)
        case inspect.UnionType():
            return within(chance.choice(shape.types))
        case inspect.LiteralType():
            return chance.choice(shape.values)
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.IntType() | inspect.FloatType():
            return max(shape.ge, min(shape.le, chance.choice([shape.ge, shape.le, -3, 0, 0, 1, 2, 5])))
        case inspect.StrType():
            return chance.choice(["1d6", "99d100"] if shape.pattern else WORDS)
        case inspect.VarTupleType():
            return list(
                {
                    repr(v): v
                    for v in (within(shape.item_type) for _ in range(chance.randrange(4)))
                    if v not in (None, "")
                }.values()
            )
        case inspect.DictType():
            keys = (within(shape.key_type) for _ in range(chance.randrange(4)))
            return {key: within(shape.value_type) for key in keys if key}
        case inspect.StructType() if issubclass(shape.cls, Effect | Step | Share):
            given = {
                each.name: within(each.type)
                for each in shape.fields
                if each.required or chance.random() < 0.4
            }
            return _sound(chance, shape, given, game, known)
        case inspect.StructType():
            # The cohorts' moves are for one of their two sets of rules.
            asked = (
                each
                for each in shape.fields
                if each.name in forms(game.id).asked(shape.cls).keys() - {"rules"}
            )
            return {each.name: within(each.type) for each in asked if each.required or chance.random() < 0.7}
    return None


def _sound(chance, shape, given, game, known):
    """The effect with the parts that must agree made to. None if the game lacks the words for it."""
    vocabulary = game.new_roster("").vocabulary
    if shape.cls in (Rule, Step):
        field = shape.cls.__name__.lower()
        if not given[field]:
            return None
        given["choice"] = chance.choice(list(getattr(vocabulary, f"{field}s")[given[field]].choices) or [""])
    elif shape.cls is Requirement and chance.random() < 0.5:
        given |= {"kind": "", "entry": "", "of": chance.choice(list(known["measures"]))}
    elif shape.cls in (Grant, Requirement):
        refs = [(kind, key) for kind in vocabulary.kinds for key in known[kind] if key != "own"]
        if not refs:
            return None
        given["kind"], given["entry"] = chance.choice(refs)
    elif (shape.cls is RollOption and not given.get("bonuses")) or (shape.cls is Trigger and not given["on"]):
        return None
    return given | {"effect": shape.tag} if shape.tag else given


def odd_entry(chance, game, kind, known):
    record = entry_type(game, kind)
    effects = (odd(chance, inspect.type_info(AnyEffect), game, known) for _ in range(8))
    fields = odd(chance, inspect.type_info(record), game, known) | {"effects": list(filter(None, effects))}
    return msgspec.convert(fields, record)
