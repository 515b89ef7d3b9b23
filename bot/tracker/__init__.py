"""Work on a live tracker, as functions over GitHub and the store, for the service, the Action and the commands."""
