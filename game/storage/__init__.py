"""The data folder: profiles, settings and saved matches."""
