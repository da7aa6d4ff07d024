"""Type aliases for the integers in kernel signatures. Each compiles to a 64-bit integer."""

type PlayerId = int
"""0 for the player who goes first, or 1."""
type Slot = int
"""A card's bit position among its owner's cards."""
type CardId = int
"""One physical card in a game: `64 * owner + slot`."""
type DefinitionId = int
"""A card's row in the compiled card pool."""
type AbilityId = int
"""An ability's row in the compiled card pool."""
type ZoneId = int
"""A `Zone`."""
type SpotId = int
"""A `Spot`: a position on one player's field."""
type LaneId = int
"""One of the three spots for SIGNI."""
type ChoiceId = int
"""An answer to a decision: an `Action`, or `Action.CARD` plus a `CardId`."""
type ActionId = int
"""An index into the action space, which names a card by its observation row."""
type Seed = int
"""A seed from 0 to 2**63 - 1."""

type CardMask = int
"""A set of one player's cards, with a bit per `Slot`."""
type SpotMask = int
"""A set of one player's spots, with a bit per `SpotId`."""
type Bitmask = int
"""Any other set of small integers."""
