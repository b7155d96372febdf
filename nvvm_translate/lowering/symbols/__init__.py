"""What stands directly in a module: the headers of functions, globals and aliases."""
