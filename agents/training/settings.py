"""The hyperparameters and options of a training run."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from wixoss_env import STARTER_DECKS

from ..network.model import NetworkShape

DEFAULT_ENV_COUNT = 1024


class Settings(BaseModel):
    """Training settings. A name that SB3 also uses has the same meaning."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    minutes: float = Field(default=10, gt=0, description="the time budget")
    samples: int | None = Field(
        default=None, gt=0, description="the budget in decisions, instead of `minutes`"
    )
    decks: tuple[str, ...] = Field(
        default=STARTER_DECKS, min_length=1, description="the learner's decks"
    )
    field: tuple[str, ...] = Field(
        default=STARTER_DECKS, min_length=1, description="the opponents' decks"
    )
    opponent: str | None = Field(
        default=None, description="a fixed opponent that replaces the league"
    )
    start: str | None = Field(
        default=None, description="`policy` or a model directory to fine-tune"
    )
    seed: int = Field(default=0, ge=0, lt=2**32)
    device: str = "cpu"
    engine: Literal["cpu", "cuda"] = Field(default="cpu", description="where the games run")
    network: NetworkShape = Field(
        default=NetworkShape(), description="`width`, `blocks` and `action_width`"
    )
    imitation: float = Field(
        default=0.1, ge=0, le=1, description="the maximum fraction of the budget for imitation"
    )
    past_share: float = Field(
        default=0.12,
        ge=0,
        le=0.5,
        description="the fraction of parallel environments against a frozen checkpoint",
    )
    bot_share: float = Field(
        default=0.12,
        ge=0,
        le=0.5,
        description="the fraction of parallel environments against a scripted bot",
    )
    random_share: Annotated[float, Field(ge=0.05, le=1)] | Literal[0] = Field(
        default=0, description="the fraction of seats with a random deck: 0, or 0.05 to 1"
    )
    evaluation_games: int = Field(default=400, ge=1, le=2**16, description="games per opponent")
    n_envs: int = Field(default=DEFAULT_ENV_COUNT, ge=16, le=2**16)
    n_steps: int = Field(default=64, ge=32, le=2**9)
    batch_size: int = Field(default=4096, ge=16)
    n_epochs: int = Field(default=1, ge=1, le=100)
    learning_rate: float = Field(default=3e-3, gt=0, le=0.1, description="decays linearly to 0")
    ent_coef: float = Field(default=0.02, ge=0, le=10, description="decays linearly to a third")
    gae_lambda: float = Field(default=0.9, ge=0, le=1)
    clip_range: float = Field(default=0.2, gt=0, le=1)
    vf_coef: float = Field(default=1.0, ge=0, le=100)

    @property
    def batch_scale(self) -> int:
        """The factor by which `n_envs` exceeds its default. It stretches schedules in samples."""
        return max(1, self.n_envs // DEFAULT_ENV_COUNT)
