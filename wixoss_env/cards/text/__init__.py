"""English rules text, generated from the nodes of `model`."""
