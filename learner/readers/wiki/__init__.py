"""MediaWiki: dumps, wikitext files, and the conversion of wikitext to prose."""
