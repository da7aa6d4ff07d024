"""The immutable nodes that a card definition consists of. They import no text generator."""
