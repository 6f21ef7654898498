"""Messages that are well-formed but for their values. New fields and commands are included."""

import os

from google.protobuf.descriptor import FieldDescriptor

ROUNDS = int(os.environ.get("WORDHALL_TEST_ROUNDS", 1))
"""How many times as much the seeded tests try."""

TEXTS = [
    *("", " ", "\0", "CRA\0E", "\n", "%", "' OR 1=1 --", "../..", "\x1b[2J", "\u202e", "ß" * 5),
    *("😀" * 5, "ǰ" * 5, "x" * 3000, "a" + "\u0301" * 700 + "\u0316" * 700, "\ufdfa" * 1000),
    *("0001-01-01", "9999-12-31", "2026-02-30", "２０２６-01-01", "0" * 32, "G" * 33, "GY-x?"),
]
NUMBERS = [0, 1, 2, 3, 4, 5, 6, 32, 33, 60, 2**31 - 1, 2**31, 2**32 - 1]


def fill(message, field, chance, likely):
    """Sets one field. `likely` has values that may be accepted, by the field's name."""
    if field.message_type:
        inner = getattr(message, field.name)
        inner.SetInParent()
        fields = list(field.message_type.fields)
        for each in chance.sample(fields, len(fields)):  # Of a oneof, the last stays.
            fill(inner, each, chance, likely)
    elif field.is_repeated:
        count = chance.choice([0, 1, 3, 100, 101])
        values = [_value(field, chance, likely) for _ in range(count)]
        getattr(message, field.name).extend(values if count < 5 else (v[:6] for v in values))
    else:
        setattr(message, field.name, _value(field, chance, likely))


def _value(field, chance, likely):
    if field.name in likely and chance.random() < 0.6:
        return chance.choice(likely[field.name])
    match field.type:
        case FieldDescriptor.TYPE_STRING:
            return chance.choice(TEXTS)
        case FieldDescriptor.TYPE_BOOL:
            return chance.random() < 0.5
        case FieldDescriptor.TYPE_ENUM:
            return chance.choice([-1, 0, 1, 2, 99])
    return chance.choice(NUMBERS)


def mangled(data, chance):
    start = chance.randrange(len(data))
    end = start + chance.choice([0, 1, 4, len(data)])
    return data[:start] + chance.randbytes(chance.randrange(4)) + data[end:]
