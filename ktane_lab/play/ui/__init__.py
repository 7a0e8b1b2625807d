"""Both modules, drawn and clickable."""
