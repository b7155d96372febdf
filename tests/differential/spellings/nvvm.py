from xdsl_nvvm.versions import Version

RESPELLINGS = {
    Version.NEWEST: [(r"#nvvm<(\w+) ?<?([^<>]*)>?>", r"#nvvm.\1<\2>")],
}
