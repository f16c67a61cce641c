"""Letter grids (Boggle): words spelled along paths of touching tiles."""
