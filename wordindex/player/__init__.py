"""The toolkit for playing a kind: its tables, and the scripts that look things up in them. It knows no kind."""
