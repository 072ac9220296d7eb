"""Draws a table model, and reports what was pressed as intents."""
