"""What the checks are told of a scramble: its sources as read, and nothing chosen from them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridpress.checks.kinds.scramble.model import NAME, ExpectedScramble
from gridpress.checks.model.expected import Frozen
from gridpress.checks.model.expected_texts import Text
from gridpress.checks.model.wording import Wording
from gridpress.engine.kinds.scramble.puzzle import Scramble
from gridpress.expect.kinds import Planned, SourceKind, pool_rows
from gridpress.expect.puzzles import fixed, labelled, puzzle_texts
from gridpress.expect.sources import BookSources


class ScrambleKind(SourceKind):
    clue_check = "scramble-clue"

    def expected(self, planned: Planned, section: int, sources: BookSources) -> ExpectedScramble:
        spec = planned.spec
        page = [Text(spec.title, "the title", needed=False)]
        answer = []
        if spec.message:
            label = fixed(sources, "hidden_message")
            page.append(Text(label, "the heading"))
            answer.append(Text(": ".join(filter(None, (label, spec.message))), "the message"))
        return ExpectedScramble(
            kind=NAME,
            title=spec.title,
            section=section,
            pool=pool_rows(planned, sources),
            difficulty=spec.difficulty,
            words=spec.words,
            clues=spec.clues,
            word_bank=spec.word_bank,
            message=spec.message,
            texts=puzzle_texts(sources, planned, page, answer),
        )

    def frozen(self, puzzle: Scramble) -> Frozen:
        words = (f"{word.letters} ({word.given})" for word in puzzle.words)
        return Frozen(tuple(word.shuffled for word in puzzle.words), frozenset(words))

    def instructions(self, puzzles: Sequence[Planned], sources: BookSources) -> Iterator[str]:
        yield fixed(sources, "scramble_rules")
        if any(planned.spec.message for planned in puzzles):
            yield labelled(sources, "hidden_message", "scramble_message")

    def task(self, planned: Planned, sources: BookSources) -> str:
        message = fixed(sources, "scramble_message") if planned.spec.message else ""
        return f"{super().task(planned, sources)} {message}"

    def wording(self, planned: Planned, sources: BookSources) -> Wording:
        return replace(super().wording(planned, sources), hides_words=not planned.spec.word_bank)

    def prints_clues(self, planned: Planned) -> bool:
        return bool(planned.spec.clues)

    def user_texts(self, planned: Planned) -> Iterator[str]:
        return (entry.clue for entry in (planned.pool.admitted if planned.pool else ()))

    def recorded(self, planned: Planned) -> list[object]:
        """In the pool's order, from which the page's is shuffled."""
        chosen = {entry.letters for entry in planned.entries}
        entries = planned.pool.admitted if planned.pool else ()
        return [(e.typed, e.clue * planned.spec.clues) for e in entries if e.letters in chosen]


KIND = ScrambleKind()
