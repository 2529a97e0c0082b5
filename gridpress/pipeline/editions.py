"""The editions in which a book can be printed."""

from gridpress.engine.problems import Problem, did_you_mean

EDITIONS = ("print", "digital")


def edition_problems(edition: str) -> list[Problem]:
    if edition in EDITIONS:
        return []
    hint = did_you_mean(edition, EDITIONS)
    return [Problem("--edition", f'there is no edition "{edition}".', hint)]
