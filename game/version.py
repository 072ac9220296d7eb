"""The one place where the version is written."""

VERSION = "1.1.0"
