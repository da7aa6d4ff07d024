"""The policy and value network: input features, architecture and model files."""
