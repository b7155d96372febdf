"""LLVM itself, through llvmlite, which nothing else imports. It is handed text."""

from .queries import IntrinsicSignature, UnknownIntrinsic, data_layout_of, fold, resolve_intrinsic
from .verification import STAND_IN, LLVMError, verify, verify_and_print
from .worker import Crashed, KeptWorker, Worker, first_ready

__all__ = [
    "STAND_IN",
    "Crashed",
    "IntrinsicSignature",
    "KeptWorker",
    "LLVMError",
    "UnknownIntrinsic",
    "Worker",
    "data_layout_of",
    "first_ready",
    "fold",
    "resolve_intrinsic",
    "verify",
    "verify_and_print",
]
