"""String literals, which MLIR and LLVM escape in the same way."""

_PLAIN = {*range(32, 127)} - {*b'"\\'}
_ESCAPES = [chr(byte) if byte in _PLAIN else f"\\{byte:02X}" for byte in range(256)]


def quoted(text: str | bytes) -> str:
    """A string literal, in printable ASCII."""
    data = text.encode(errors="surrogateescape") if isinstance(text, str) else text
    return f'"{data.decode("latin-1").translate(_ESCAPES)}"'
