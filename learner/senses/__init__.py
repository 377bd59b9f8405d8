"""From words to concepts: what an entry is about, which sense a phrase has, and where a new concept belongs."""
