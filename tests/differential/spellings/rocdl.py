from xdsl_nvvm.versions import Version

RESPELLINGS = {
    Version.NEWEST: [(r"#rocdl<(\w+) ?<?([^<>]*)>?>", r"#rocdl.\1<\2>")],
}
