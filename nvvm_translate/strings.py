"""String literals, which MLIR and LLVM escape in the same way."""

_ESCAPES = {byte: f"\\{byte:02X}" for byte in (*range(32), *b'"\\', *range(127, 256))}


def quoted(text: str | bytes) -> str:
    """A string literal, in printable ASCII."""
    data = text.encode(errors="surrogateescape") if isinstance(text, str) else text
    return f'"{data.decode("latin-1").translate(_ESCAPES)}"'
