"""The resident process, which a burst of runs starts.

A client sends its command line. The server runs the ordinary command on a stand-in for `System`
that passes each call back to the client. So the server opens no file and runs no program that a
client names, and takes nothing from a client's directory or environment. If anything goes wrong
with it, the client does the job itself.
"""
