"""The one lock around changes to the process that a fork must not copy half done.

Those are importing a family of ops, running LLVM, and raising the recursion limit. A fork waits for
the lock, so its child can use all three. With a single lock there is no order to get wrong.
"""

import os
from _thread import RLock

lock = RLock()  # written in C, so that an interrupt cannot leave it held
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release
    )
