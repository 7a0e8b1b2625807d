"""Tables of likely mistakes. A row is a sentence, and a function that makes that mistake.

The slips are reasoned from the manuals, not observed in learners. To add one, add a row.
A sentence says what was done and what the rule is, and never gives the answer away.
"""
