"""gridpress setup"""


def setup() -> None:
    """Find a browser to print with, and install one if there is none."""
    from gridpress.render.pdf.browser import install_browser, installed_browser

    print(f"Browser: {installed_browser() or install_browser()}")
