"""AMD's chips, and the features of each."""

_GFX950 = ("gfx950",)
_GFX940 = ("gfx942", "gfx9-4-generic", *_GFX950)
_GFX1250 = ("gfx1250", "gfx1251")
_GFX12 = ("gfx1200", "gfx1201", "gfx12-generic", *_GFX1250)

# The AMD features that gate an op, with the chips that have them by default.
AMD_FEATURES = {
    "mai-insts": ("gfx908", "gfx90a", *_GFX940),
    "gfx90a-insts": ("gfx90a", *_GFX940),
    "gfx940-insts": _GFX940,
    "xf32-insts": ("gfx942",),
    "gfx950-insts": _GFX950,
    "fp8-conversion-insts": ("gfx942", *_GFX950, *_GFX12),
    "permlane16-swap": (*_GFX950, *_GFX1250),
    "permlane32-swap": _GFX950,
    "gfx12-insts": _GFX12,
    "gfx1250-insts": _GFX1250,
    "tdm-insts": _GFX1250,
}
