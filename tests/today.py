"""The day on which every test runs."""

from datetime import date

TODAY = date(2030, 1, 9)
