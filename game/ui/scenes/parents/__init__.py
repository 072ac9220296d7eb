"""The page for parents."""
