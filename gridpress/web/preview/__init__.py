"""A book's pages in the browser, redrawn as its sources are saved."""
