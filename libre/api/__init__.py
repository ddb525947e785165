"""The public functions, one module an area. `libre` offers them under its own name."""
