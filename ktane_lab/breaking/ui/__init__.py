"""The codebreaker's bench: its tools, and the panels that hold them."""
