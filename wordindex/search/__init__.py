"""Searches that know no puzzle's rules, and the budget that bounds them."""
