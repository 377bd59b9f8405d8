"""Term clusters and the concepts of verb frames: their records, how decisions bear on them, and their curation."""
