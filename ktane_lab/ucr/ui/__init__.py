"""The face and glyphs of Unfair's Cruel Revenge, its working as tables, and its printed sheets."""
