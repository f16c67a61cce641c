"""The local web page and its JSON API: thin layers over `WordIndex`."""
