"""The path of lessons, and the end of one."""
