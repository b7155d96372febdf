"""The libraries that are linked: those that the user names, and the vendor's."""

from collections.abc import Callable, Mapping
from hashlib import sha1

from ..backend import linking
from ..backend.linking import Library
from ..diagnostics import InputError
from ..memo import ProcessMemo
from .compiler import undefined_symbols
from .context import Build

Finder = Callable[[], str | None]

# A vendor's library has thousands of functions, of which a kernel uses a few. Each is kept as a
# small module, by the library's digest and its name. It is empty if the library lacks that name.
_FUNCTIONS: ProcessMemo[tuple[bytes, str], str] = ProcessMemo()


def read_libraries(build: Build) -> list[Library]:
    """Those of `--link` and of the target attribute, each once however it is named."""
    target = build.lowered.target
    listed = target.attribute.get("link", ()) if target.generates_code else ()
    paths = [*build.options.link, *(each.data for each in listed)]
    return list({library.content: library for library in (_read(build, p) for p in paths)}.values())


def _read(build: Build, path: str) -> Library:
    try:
        content = build.system.read(f"./{path}" if path == "-" else path)
    except (OSError, ValueError) as error:
        message = f"cannot read '{path}' to link it: {getattr(error, 'strerror', error)}"
        raise InputError(build.lowered.module.position, message) from None
    build.log.append(f"linked {path}")
    return Library(path, content)


class VendorLibraries:
    """`finders` has, for the prefix of each library's functions, how to find that library."""

    def __init__(self, build: Build, finders: Mapping[str, Finder], advice: str) -> None:
        self._build, self._finders, self._advice = build, finders, advice
        self._found: dict[str, Library | None] = {}

    def functions_for(self, text: str) -> list[Library]:
        """A small module for each function that `text` needs of them, directly or not."""
        modules: dict[str, Library] = {}
        wanted = undefined_symbols(text)
        while wanted:
            found = {
                n: m for prefix in self._finders for n, m in self._extract(prefix, wanted).items()
            }
            modules |= found
            needs = (
                name for each in found.values() for name in undefined_symbols(each.content.decode())
            )
            wanted = [name for name in dict.fromkeys(needs) if name not in modules]
        return list(modules.values())

    def _extract(self, prefix: str, wanted: list[str]) -> dict[str, Library]:
        names = [name for name in wanted if name.startswith(prefix)]
        if names and prefix not in self._found:
            path = self._finders[prefix]()
            self._found[prefix] = _read(self._build, path) if path else None
        library = self._found.get(prefix)
        if not names or not library:
            return {}
        digest = sha1(library.content).digest()
        texts = {name: _FUNCTIONS.get((digest, name)) for name in names}
        if missing := [name for name, text in texts.items() if text is None]:
            extracted = self._build.in_worker(linking.extract, library, missing)
            for name in missing:
                text = extracted.get(name, "")
                texts[name] = _FUNCTIONS.remember((digest, name), text, len(text))
        return {name: Library(library.name, text.encode()) for name, text in texts.items() if text}

    def require_defined(self, undefined: list[str], callers: Mapping[str, str]) -> None:
        """`callers` has, for a function that stands in for an intrinsic, that intrinsic."""
        for name in undefined:
            for prefix in filter(name.startswith, self._finders):
                library = self._found.get(prefix)
                reason = f"its library was not found: {self._advice}"
                if library:
                    reason = f"{library.name} lacks it"
                message = f"'{name}' is called, and {reason}"
                self._build.report.add(
                    self._build.error_at_symbol(callers.get(name, name), message)
                )
