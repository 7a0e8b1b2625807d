"""The pages to print, and the panel that makes them."""
