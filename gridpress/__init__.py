"""Print-ready puzzle books, proved from the finished PDF."""

__version__ = "0.1.0"
