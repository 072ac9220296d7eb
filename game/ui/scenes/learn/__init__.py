"""The lesson path, a lesson at the table, and the guide for a first real match."""
