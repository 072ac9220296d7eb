"""Lessons as data: their parts, their files, and when the owl speaks. docs/lessons.md has the format."""
