"""The widgets that games share."""
