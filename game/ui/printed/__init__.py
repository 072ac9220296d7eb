"""Pages to print: each is one HTML file with its fonts and pictures inside, which fits on A4 and on Letter."""
