"""A body's statements with their templates, checked and ready to be written."""

from collections.abc import Iterable
from functools import cached_property, partial
from typing import cast

from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.types import VOID, Signature

from ...diagnostics import AlreadyReported, InputError
from ...ir import Body, Shape
from ...ir.errors import error_at_op
from ...ir.verification import check_names
from ..ops.cache import TemplateCache
from ..ops.template import Template
from .control_flow import ControlFlow, labels_are_sound
from .folding import Folder
from .updates import rename_updated_operands
from .values import check_dominance, values_are_sound

_FAILED = Template()  # for a statement that could not be lowered


class Statements:
    """Raises `AlreadyReported` after it has added each independent error to the scope's report."""

    def __init__(self, body: Body, signature: Signature, cache: TemplateCache) -> None:
        self.body, self.scope, self._cache = body, cache.scope, cache
        report, errors_before = self.scope.report, len(self.scope.report.errors)
        self._faulty: set[int] = set()
        self.first_uses: list[tuple[Template, Shape]] = []  # each distinct template, in order
        self.templates = self._lower_shapes()
        self.constants: dict[str, str] = {}  # the values that are written wherever they are used
        self._define_constants([i for i, each in enumerate(self.templates) if each.constants])
        self.needing_writer = self._needing_writer()

        is_whole = body.unread_names is None
        is_sound = is_whole and not self._faulty and self._is_plainly_sound()
        if not is_sound:
            self._faulty |= check_names(body, report)
        if is_whole and not self._faulty:
            try:
                self._check_structure(signature, is_sound)
            except InputError as error:
                report.add(error)
        if any(template.needs_constants for template, _ in self.first_uses):
            self._lower_with_constants()
        if self._faulty or not is_whole or len(report.errors) > errors_before:
            raise AlreadyReported

    @cached_property
    def flow(self) -> ControlFlow:
        return ControlFlow(self.body, self.needing_writer)

    @cached_property
    def folder(self) -> Folder:
        return Folder(self.body, self.templates, self.constants, self._faulty, self.scope)

    def error_at(self, statement: int, error: VerifyException) -> InputError:
        op = self.body.shapes[statement].op
        return error_at_op(self.body.position(statement), op.name if op else "label", error)

    def _needing_writer(self) -> list[int]:
        return [index for index, template in enumerate(self.templates) if template.needs_writer]

    def _is_plainly_sound(self) -> bool:
        """A quick test of all names. The checks that explain a fault take several times as long."""
        if not labels_are_sound(self.body, self.needing_writer):
            return False
        try:
            return values_are_sound(self.body, self.templates, self.flow)
        except InputError:  # a malformed block, which is reported only if the names are right
            return False

    def _lower_shapes(self) -> list[Template]:
        cache = self._cache
        templates = cache.known(self.body.distinct_shapes)
        for shape in [shape for shape, template in templates.items() if template is None]:
            try:
                templates[shape] = cache.for_shape(shape)
            except (VerifyException, AlreadyReported) as error:
                templates[shape] = _FAILED
                for statement, other in enumerate(self.body.shapes):
                    if other is shape:
                        self._fail(statement, error)
        lowered = cast(dict[Shape, Template], templates)
        self.first_uses += zip(lowered.values(), lowered, strict=True)
        return list(map(lowered.__getitem__, self.body.shapes))

    def _fail(self, statement: int, error: VerifyException | AlreadyReported) -> None:
        self._faulty.add(statement)
        if isinstance(error, VerifyException):
            self.scope.report.add(self.error_at(statement, error))

    def _define_constants(self, statements: Iterable[int]) -> None:
        names, firsts, templates = self.body.names, self.body.first_mentions, self.templates
        self.constants.update(
            [
                (names[firsts[statement] + slot], text)
                for statement in statements
                for slot, text in templates[statement].constants
            ]
        )

    def _check_structure(self, signature: Signature, is_sound: bool) -> None:
        body, report = self.body, self.scope.report
        entry = body.shapes[0]
        if tuple(map(entry.type_in, entry.defined)) != signature.inputs:
            message = "the entry block's arguments must be the function's: name them all"
            raise InputError(body.position(0), message)
        for block in self.flow.blocks:
            op = body.shapes[block.terminator].op
            if op and op.name == "llvm.return":
                returned = op.operands[0].type if op.operands else VOID
                if returned != signature.output:
                    error = VerifyException(f"it must return {signature.output}, not {returned}")
                    report.add(self.error_at(block.terminator, error))
        if not is_sound:
            check_dominance(body, self.flow, report)
        if any(shape.updated for shape in body.distinct_shapes):
            self.body = rename_updated_operands(body, self.flow, report)

    def _lower_with_constants(self) -> None:
        """Lower each statement whose text depends on which of its operands are constants."""
        body, seen = self.body, set[int]()

        def constant_in(statement: int, slot: int) -> str | None:
            return self.folder.text_of_scalar(body.name(statement, slot))

        for statement in [i for i, each in enumerate(self.templates) if each.needs_constants]:
            if statement in self._faulty:
                continue
            shape = body.shapes[statement]
            try:
                template = self._cache.for_statement(shape, partial(constant_in, statement))
            except (VerifyException, AlreadyReported) as error:
                self._fail(statement, error)
                continue
            self.templates[statement] = template
            if template.constants:
                self._define_constants([statement])
            if id(template) not in seen:
                seen.add(id(template))
                self.first_uses.append((template, shape))
        self.needing_writer = self._needing_writer()
