"""The attributes that NVVM puts on modules and functions."""
