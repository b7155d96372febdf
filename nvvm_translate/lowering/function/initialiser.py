"""The constant that the body of a global or an alias returns."""

from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.types import Signature

from ...ir import Body
from ..ops.cache import TemplateCache
from .statements import Statements
from .writer import BodyWriter


def evaluate(body: Body, type: Attribute, cache: TemplateCache) -> str | None:
    statements = Statements(body, Signature(type, ()), cache)
    require(len(statements.flow.blocks) == 1, "an initialiser is a single block")
    BodyWriter(statements, None)  # which checks the locations
    for statement, shape in enumerate(body.shapes):
        if shape.op is None:
            continue
        # The first name is the op's result, or what llvm.return returns.
        is_return = shape.op.name == "llvm.return"
        if is_return and not shape.op.operands:
            return None
        try:
            has_value = shape.defined or is_return
            value = statements.folder.value(body.name(statement, 0)) if has_value else None
            if value is None:
                raise VerifyException("an initialiser must be constant, and this is not")
            if is_return:
                return statements.folder.text(value)
        except VerifyException as error:
            raise statements.error_at(statement, error) from None
    return None
