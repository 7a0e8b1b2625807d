"""Tables of likely mistakes. They are reasoned from the manuals, not observed in learners."""
