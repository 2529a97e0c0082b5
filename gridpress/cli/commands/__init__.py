"""One module a command. Each imports its heavy parts when called, so --help is quick."""
