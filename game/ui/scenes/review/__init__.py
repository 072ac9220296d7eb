"""A finished round with all cards open."""
