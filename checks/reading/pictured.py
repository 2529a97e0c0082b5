"""Signs that a page shows something that is not text, and may be a puzzle."""

from gridpress.checks.model.page import Page

_OUTLINED_LETTERS = 100


def picture_share(page: Page) -> float:
    """How much of the page its pictures take."""
    area = sum(picture.box.width * picture.box.height for picture in page.pictures)
    return area / (page.width * page.height)


def has_outlined_letters(page: Page) -> bool:
    curved = sum(path.fill is not None and len(path.points) > 5 for path in page.paths)
    return curved >= _OUTLINED_LETTERS
