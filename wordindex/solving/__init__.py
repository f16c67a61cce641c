"""The toolkit for a kind's solver, checker and hints: searches that know no puzzle's rules, and their budget."""
