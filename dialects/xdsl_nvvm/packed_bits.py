"""The elements of a large dense constant, in as little memory as they take on a GPU."""

from collections.abc import Iterator, Sequence
from typing import Any

CODES = {8: "B", 16: "H", 32: "I", 64: "Q"}  # for `struct` and `memoryview`, by width
FLOAT_CODES = {"f16": "e", "f32": "f", "f64": "d"}
LEAST_PACKED = 1024  # elements


class PackedBits(Sequence[int]):
    """Each element's bits. `data` is little-endian, as is every machine that llvmlite runs on."""

    def __init__(self, data: bytes, width: int) -> None:
        self.data, self.width = data, width

    def view(self, code: str | None = None) -> Any:
        """The elements as unsigned integers, or as the kind of number that `code` names."""
        return memoryview(self.data).cast(code or CODES[self.width])  # pyright: ignore

    def __len__(self) -> int:
        return len(self.data) * 8 // self.width

    def __getitem__(self, index: Any) -> Any:
        found = self.view()[index]
        return PackedBits(found.tobytes(), self.width) if isinstance(index, slice) else found

    def __iter__(self) -> Iterator[int]:
        return iter(self.view())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PackedBits) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.data)
