"""Telling headings and clues from entries by how they are typed."""

from collections.abc import Sequence


def case_style(text: str) -> str:
    """ "upper", "lower" or "title": headings are often typed unlike their words."""
    return "upper" if text.isupper() else "lower" if text.islower() else "title"


def stand_out(heads: Sequence[str], others: Sequence[str]) -> bool:
    """Whether `heads` are typed in a case that few of the `others` have."""
    styles = {case_style(head) for head in heads}
    alike = sum(case_style(other) in styles for other in others)
    return bool(heads) and "lower" not in styles and alike < 0.2 * len(others)


def are_sentences(texts: Sequence[str]) -> bool:
    """Whether the texts are clues or remarks, not entries."""
    return sum(text.count(" ") >= 3 for text in texts) > 0.6 * len(texts)
