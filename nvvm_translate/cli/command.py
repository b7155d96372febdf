"""A typer command that starts quickly."""

from typing import Any

from typer.core import TyperCommand

_CHECKED_BY_TYPER = {"help", "jobs", "llvm_version", "opt_level"}


class QuickCommand(TyperCommand):
    """Recent releases of typer import pydantic to convert even a string to a string.

    That takes as long as a run of mlir-translate. So where the parser has found only strings and
    flags, they are taken as they are.
    """

    _parser: Any = None  # kept, since the resident process runs one command many times

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        self._parser = self._parser or self.make_parser(ctx)
        values, rest, _ = self._parser.parse_args(list(args))
        if rest or not _CHECKED_BY_TYPER.isdisjoint(values):
            return super().parse_args(ctx, args)
        for parameter in self.params:
            value = values.get(parameter.name)
            is_given = isinstance(value, str | bool | list | tuple)
            ctx.params[parameter.name] = value if is_given else parameter.default
        return rest
