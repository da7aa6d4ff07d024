"""One module per subcommand. Each defines `register(app)` and imports slow modules lazily."""
