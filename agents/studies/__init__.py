"""Experiments over attack phases sampled from play, as tables for the notebooks."""

from ..statistics import Estimate, mean_of, share_of
from .attack_order import ORDERS, order_study
from .lanes import Lane
from .restraint import restraint_study

__all__ = ["ORDERS", "Estimate", "Lane", "mean_of", "order_study", "restraint_study", "share_of"]
