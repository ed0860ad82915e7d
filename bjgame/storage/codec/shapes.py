"""The parts that every codec is made of."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Generic, Protocol, TypeVar

T = TypeVar("T")

# What reading raises for data that is not of the shape that was expected.
NONSENSE = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError)
_REQUIRED: Any = object()


class Codec(Protocol[T]):
    """Turns a value into data that JSON can hold, and back."""

    def write(self, value: T, /) -> Any:
        """The value as data."""

    def read(self, data: Any, /) -> T:
        """The value that the data describes, or one of the errors in `NONSENSE`."""


class Converted(Generic[T]):
    """A codec made of two functions."""

    def __init__(self, write: Callable[[T], Any], read: Callable[[Any], T]) -> None:
        self.write, self.read = write, read


def plain(kind: type[T], allowed: Container[T] | None = None) -> Codec[T]:
    """A value that JSON holds as it is: any of its kind, or one of those allowed."""

    def read(data: Any) -> T:
        if type(data) is not kind or (allowed is not None and data not in allowed):
            raise ValueError(f"{data!r} does not belong here")
        return data

    return Converted(lambda value: value, read)


TEXT, WHOLE, SWITCH = plain(str), plain(int), plain(bool)
NUMBER: Codec[float] = Converted(float, float)
AMOUNT: Codec[Decimal] = Converted(str, Decimal)


def optional(codec: Codec[T]) -> Codec[T | None]:
    """A value or None."""
    return Converted(
        lambda value: None if value is None else codec.write(value),
        lambda data: None if data is None else codec.read(data),
    )


def list_of(codec: Codec[Any], kind: Callable[[Any], Any] = list) -> Codec[Any]:
    """Any number of one thing, read back as a list or as another `kind` of collection."""
    return Converted(
        lambda values: list(map(codec.write, values)), lambda data: kind(map(codec.read, data))
    )


def tuple_of(*codecs: Codec[Any]) -> Codec[Any]:
    """A fixed number of things."""
    return Converted(
        lambda values: [codec.write(value) for codec, value in zip(codecs, values, strict=True)],
        lambda data: tuple(codec.read(each) for codec, each in zip(codecs, data, strict=True)),
    )


def dict_of(codec: Codec[T]) -> Codec[dict[str, T]]:
    """Things by name."""
    return Converted(
        lambda values: {name: codec.write(value) for name, value in values.items()},
        lambda data: {name: codec.read(each) for name, each in data.items()},
    )


@dataclass(frozen=True, slots=True)
class Field:
    """One field's stored name and codec. `default` is the data that an older save's silence means.

    A field with no default must be there. One that `is_rare` is not written while it has its
    default, to keep the usual round small.
    """

    name: str
    codec: Codec[Any]
    default: Any = _REQUIRED
    is_rare: bool = False


class Fields(Generic[T]):
    """A dataclass or a named tuple as a JSON object. Stored names that it lacks are passed over.

    Every field of the class is named, so that none is forgotten: with a `Field`, or with None if
    it is stored elsewhere and is given to `read`.
    """

    def __init__(self, kind: type[T], /, **fields: Field | None) -> None:
        if unmatched := set(getattr(kind, "__match_args__", ())) ^ set(fields):
            raise TypeError(f"{kind.__name__} and its codec disagree about {sorted(unmatched)}")
        self.kind = kind
        self.fields = {attribute: field for attribute, field in fields.items() if field}

    def write(self, value: T) -> Any:
        """The value as data."""
        data = {}
        for attribute, field in self.fields.items():
            written = field.codec.write(getattr(value, attribute))
            if not (field.is_rare and written == field.default):
                data[field.name] = written
        return data

    def read(self, data: Any, **stored_elsewhere: object) -> T:
        """The value that the data describes."""
        values = stored_elsewhere
        for attribute, field in self.fields.items():
            written = data.get(field.name, field.default)
            if written is _REQUIRED:
                raise KeyError(field.name)
            values[attribute] = field.codec.read(written)
        return self.kind(**values)


def in_a_row(fields: Fields[T]) -> Codec[T]:
    """The same fields as a JSON list, without their names.

    A new one goes last, and a rare one is left out only where all those after it are.
    """
    stored_names = [field.name for field in fields.fields.values()]

    def write(value: T) -> list[Any]:
        data = fields.write(value)
        if list(data) == stored_names[: len(data)]:
            return list(data.values())
        every = [data.get(field.name, field.default) for field in fields.fields.values()]
        return every[: stored_names.index(list(data)[-1]) + 1]

    return Converted(
        write,
        lambda data: fields.read(dict(zip(stored_names, data, strict=False))),
    )
