"""Make the bot's comment and labels on one issue agree with its verdict."""
