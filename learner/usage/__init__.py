"""How nouns are used: the one table that term clusters and verb frames both rest on."""
