"""The toolkit for a command: its arguments, its index and its output. It knows no kind."""
