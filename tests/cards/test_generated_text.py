"""The generated English distinguishes definitions that behave differently."""

import pytest

from wixoss_env.cards.registry import get_card_registry

EXPECTED_PHRASES = {
    "PR-249": "In any case, if you paid the optional cost",
    "WD20-013": "only if the total level",
    "WX10-008": "[Play condition, Attack Phase]",
    "WX11-079": "If it has happened this turn that this card enters",
    "WX12-034": "there is no <Aiyai> center LRIG",
    "WX18-029": "attached to it as a [Soul]",
    "WX18-032": "the number of cards in your opponent's hand minus 3",
    "WX24-P1-035": "Put the rest at the bottom",
    "WX24-P2-014": "cards in your SIGNI zones",
    "WX24-P3-043": "2 up assist LRIGs",
    "WX24-P3-050": "then (if it has a Life Burst, vanish",
    "WX24-P4-003": "to its owner's hand",
    "WX24-P4-069": "If it is now in the hand",
    "WX25-CP1-024": "unless your opponent trashes the top 7 cards",
    "WX25-P3-050": "Draw cards equal to 3 times",
    "WXDi-CP02-001": "4 LRIGs under your LRIGs",
    "WXDi-P05-037": "Trash that card (if it is face down)",
    "WXDi-P06-023": "unless your opponent pays [Any x1] or your opponent discards 1 card,",
    "WXDi-P07-065": "raise the power of this card by the total power",
    "WXDi-P14-058": "If they have the same level",
}


@pytest.mark.parametrize(("number", "phrase"), EXPECTED_PHRASES.items())
def test_card_text_contains_phrase(number, phrase):
    assert phrase in get_card_registry().find_card(number).text
