"""Search agents, which plan in determinizations of their seat's information state."""
