"""The resident process that `NVVM_TRANSLATE_SERVER=1` turns on.

A client sends its command line, directory and environment. A worker runs the ordinary command
with them, and the client lends it its standard streams: it reads standard input when asked, and
writes the output only once all of it has come. So if the server dies at any point, the client can
still do the whole job itself.
"""
