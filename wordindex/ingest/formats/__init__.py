"""From a file as people have it to its entries. Nothing here knows of the index."""
