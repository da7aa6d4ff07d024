"""Agents, training, the evaluation arena and the attack solver."""
