"""Basic state operations: chance, visibility, decisions, frames, counters and the event log."""
