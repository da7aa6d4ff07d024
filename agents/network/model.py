"""The policy and value network: a trunk reads the game, and a scorer rates each legal action."""

from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field
from torch import Tensor, nn

from wixoss_env.engine.jit.decorators import entry
from wixoss_env.spaces import ACTIONS, OBSERVATION_SIZE, Bytes
from wixoss_env.tensors.records import view_fields

from .cuda_encoding import can_encode_on, encode_on_cuda
from .encoding import EncodedBatch, encode_batch, get_input_width
from .features import ENUM_CAPACITY, ActionInputs, CardInputs, StateInputs
from .input_slots import INPUT_SLOT_COUNT, TOKEN_EMBEDDING_COUNT, EmbeddingTable, SparseTerm

SLOT_WIDTH = 16
ACTION_CARD_WIDTH = 32
CARD_WIDTH = 64
VALUE_WIDTH = 32
ILLEGAL_LOGIT = -1e9


class NetworkShape(BaseModel):
    """The sizes of a network's layers."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    width: int = Field(default=256, ge=8, le=2048)
    blocks: int = Field(default=1, ge=0, le=16)
    action_width: int = Field(default=96, ge=8, le=1024)


@entry()
def _accumulate_rows(targets: Any, sources: Any, weights: Any, table: Any, output: Any) -> None:
    for index in range(len(weights)):
        output_row, row, weight = output[targets[index]], table[sources[index]], weights[index]
        for column in range(len(output_row)):
            output_row[column] += weight * row[column]


def _compute_sparse_sum(
    targets: Tensor, sources: Tensor, weights: Tensor, table: Tensor, rows: int
) -> Tensor:
    """Sum on the device of the terms, and return the sums on the device of `table`."""
    output = weights.new_zeros(rows, table.shape[1])
    vectors = table.detach().to(weights.device).contiguous()
    if weights.is_cuda:
        output.index_add_(0, targets, vectors.index_select(0, sources).mul_(weights[:, None]))
    else:
        _accumulate_rows(
            *(tensor.numpy() for tensor in (targets, sources, weights, vectors, output))
        )
    return output.to(table.device)


class _SparseSum(torch.autograd.Function):
    """Sums of a table's rows, given as `SparseTerm`s. Torch's own `embedding_bag` is far slower."""

    @staticmethod
    def forward(context: Any, table: Tensor, terms: Tensor, rows: int) -> Tensor:
        targets, sources, weights = view_fields(terms, SparseTerm, "target", "source", "weight")
        context.transposed_terms, context.rows = (sources, targets, weights), len(table)
        return _compute_sparse_sum(targets, sources, weights, table, rows)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        sources, targets, weights = context.transposed_terms
        return _compute_sparse_sum(sources, targets, weights, gradient, context.rows), None, None


class PolicyOutput(NamedTuple):
    """The policy and values for a batch. Each game's legal actions are packed to the left."""

    log_probabilities: Tensor
    actions: Tensor
    """The action in each column; -1 in the padding, where the probability is 0."""
    values: Tensor

    def get_log_probability(self, actions: Tensor) -> Tensor:
        return (self.log_probabilities * (self.actions == actions[:, None])).sum(1)

    def entropy(self) -> Tensor:
        return -(self.log_probabilities.exp() * self.log_probabilities).sum(1)

    def sample(self) -> Tensor:
        columns = torch.multinomial(self.log_probabilities.exp(), 1)
        return self.actions.gather(1, columns).squeeze(1)

    def get_dense_probabilities(self) -> Tensor:
        """Return the probabilities with a column per action of the action space."""
        dense = self.log_probabilities.new_zeros(len(self.values), ACTIONS)
        return dense.scatter_add_(1, self.actions.clamp(0), self.log_probabilities.exp())


class Network(nn.Module):
    def __init__(self, shape: NetworkShape) -> None:
        super().__init__()
        self.shape = shape
        self.words = nn.Parameter(torch.randn(TOKEN_EMBEDDING_COUNT, SLOT_WIDTH) / 2)
        self.card_input = nn.Linear(get_input_width(CardInputs), CARD_WIDTH)
        self.card_output = nn.Linear(CARD_WIDTH, SLOT_WIDTH + ACTION_CARD_WIDTH)
        self.state_input = nn.Linear(
            get_input_width(StateInputs) + INPUT_SLOT_COUNT * SLOT_WIDTH, shape.width
        )
        self.blocks = nn.ModuleList(
            nn.Linear(shape.width, shape.width) for _ in range(shape.blocks)
        )
        self.context = nn.Linear(shape.width, shape.action_width)
        self.action_input = nn.Linear(
            get_input_width(ActionInputs) + ACTION_CARD_WIDTH, shape.action_width
        )
        self.score = nn.Linear(shape.action_width, 1, bias=False)
        self.value_input = nn.Linear(shape.width, VALUE_WIDTH)
        self.value = nn.Linear(VALUE_WIDTH, 1)
        # A keyword, rule or counter that training never meets then changes nothing.
        nn.init.zeros_(self.words[EmbeddingTable.KEYWORD * ENUM_CAPACITY :])
        nn.init.normal_(self.card_input.weight, std=0.15)
        nn.init.kaiming_normal_(self.card_output.weight)

    def get_hidden_layers(self) -> list[Any]:
        return [self.state_input, *self.blocks, self.context, self.action_input, self.value_input]

    def forward(self, observations: Bytes | Tensor, masks: NDArray[Any] | Tensor) -> PolicyOutput:
        """The inputs are encoded on their own device, which is the CPU for NumPy arrays."""
        encoded, count = _encode_batch(observations, masks), len(observations)
        cards, states, actions, env_indices, action_ranks, action_ids = (
            getattr(encoded, name).to(self.words.device)
            for name in ("cards", "states", "actions", "env_indices", "action_ranks", "action_ids")
        )
        cards = self.card_output(self.card_input(cards).relu_()).float()
        slot_embeddings, action_embeddings = cards.split([SLOT_WIDTH, ACTION_CARD_WIDTH], 1)
        table = torch.cat([self.words, slot_embeddings])
        slots = _SparseSum.apply(table, encoded.slot_terms, len(states) * INPUT_SLOT_COUNT)
        trunk = _apply_split_linear(
            self.state_input, states, slots.view(-1, INPUT_SLOT_COUNT * SLOT_WIDTH)
        ).relu_()
        for block in self.blocks:
            trunk = trunk + block(trunk).relu_()
        values = self.value(self.value_input(trunk).relu_()).float()[:count, 0]

        action_cards = _SparseSum.apply(action_embeddings, encoded.action_card_terms, len(actions))
        context = self.context(trunk).index_select(0, env_indices)
        scores = self.score(
            _apply_split_linear(self.action_input, actions, action_cards).add_(context).relu_()
        )
        size = (count, int(encoded.action_ranks.max()) + 1 if len(action_ranks) else 1)
        logits, packed = values.new_full(size, ILLEGAL_LOGIT), action_ids.new_full(size, -1)
        legal = (env_indices[: len(action_ranks)], action_ranks)
        logits[legal], packed[legal] = scores.float()[: len(action_ranks), 0], action_ids
        return PolicyOutput(logits.log_softmax(1), packed, values)


def _encode_batch(observations: Bytes | Tensor, masks: NDArray[Any] | Tensor) -> EncodedBatch:
    count = len(observations)
    if observations.shape != (count, OBSERVATION_SIZE) or masks.shape != (count, ACTIONS):
        raise ValueError(
            f"expected observations of shape (n, {OBSERVATION_SIZE}) and masks of shape "
            f"(n, {ACTIONS}), got {tuple(observations.shape)} and {tuple(masks.shape)}"
        )
    rows, legal = (
        array
        if isinstance(array, Tensor)
        else torch.from_numpy(np.require(array, requirements=["C", "W"]))
        for array in (observations, masks)
    )
    rows = rows.to(torch.uint8).contiguous()
    if can_encode_on(rows.device):
        return encode_on_cuda(rows, legal.to(rows.device))
    return encode_batch(rows.cpu(), legal.cpu())


def _apply_split_linear(linear: nn.Linear, fixed: Tensor, learned: Tensor) -> Tensor:
    """Apply `linear` to `fixed` and `learned` concatenated, with no copy or `fixed` gradient."""
    for_fixed, for_learned = linear.weight.split([fixed.shape[1], learned.shape[1]], 1)
    return nn.functional.linear(fixed, for_fixed, linear.bias).add_(learned @ for_learned.T)
