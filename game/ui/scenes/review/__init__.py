"""A finished round with all cards open, and its moments tried again."""
