"""What to ask a reporter for. The wording and the commands are data, in `signatures/requests/`."""
