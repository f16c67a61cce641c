"""Which answer is likeliest: what words cost, how they follow each other, and how they end a caption."""
