"""The card index: the printed values of every card, playable or not, and no card text.

`scripts/generate_card_index.py` writes `cards.tsv`. docs/cards.md credits the data's sources.
"""
