"""The `wixoss` command."""
