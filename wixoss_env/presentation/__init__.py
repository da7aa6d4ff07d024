"""Games, decisions and events as text and images, from one player's view."""
