"""What everything else stands on: letters, languages, limits, errors, messages, options and the clock."""
