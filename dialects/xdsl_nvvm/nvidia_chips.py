"""NVIDIA's chips, and the versions of PTX."""

# Each NVIDIA chip, with the first PTX version that names it (78 is PTX 7.8).
NVIDIA_CHIPS = {
    f"sm_{chip}": ptx
    for ptx, chips in {
        32: "20 21 30 35",
        40: "32 50",
        41: "37 52",
        42: "53",
        50: "60 61 62",
        60: "70",
        61: "72",
        63: "75",
        70: "80",
        71: "86",
        74: "87",
        78: "89 90",
        80: "90a",
        86: "100 100a 101 101a",
        87: "120 120a",
        88: "100f 101f 103 103a 103f 120f 121 121a 121f",
        90: "88 110 110a 110f",
        94: "107 107a 107f",
    }.items()
    for chip in chips.split()
}

PTX_VERSIONS = (
    *(32, *range(40, 44), 50, *range(60, 66)),
    *(*range(70, 79), *range(80, 89), *range(90, 95)),
)
