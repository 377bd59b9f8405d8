"""From text to statements: two phrases of a sentence, and the learned pattern that relates them."""
