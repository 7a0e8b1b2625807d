"""`show`, `live`, and the pictures and panels that draw on several features."""
