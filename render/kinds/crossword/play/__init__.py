"""One self-contained page on which a crossword is solved."""

from gridpress.render.kinds.crossword.play.page import play_page, play_warnings

__all__ = ["play_page", "play_warnings"]
