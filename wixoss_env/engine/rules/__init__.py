"""The game's rules: zones, costs, card use, attacks and the turn structure."""
