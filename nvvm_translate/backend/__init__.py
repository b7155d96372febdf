"""LLVM itself, through llvmlite, which nothing else imports. It is handed text."""

from .queries import Signature, UnknownIntrinsic, data_layout_of, fold, resolve_intrinsic
from .verification import STAND_IN, LLVMError, VerifiedModule

__all__ = [
    "STAND_IN",
    "LLVMError",
    "Signature",
    "UnknownIntrinsic",
    "VerifiedModule",
    "data_layout_of",
    "fold",
    "resolve_intrinsic",
]
