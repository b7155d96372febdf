import os

from .support import toolkit_variables

os.environ.update(toolkit_variables())
