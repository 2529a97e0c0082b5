"""A scramble in the lock, and how it can disagree with its sources."""

from collections.abc import Iterator
from typing import Any

from gridpress.engine.kinds.frozen import changed_settings, report_damage
from gridpress.engine.kinds.scramble.lines import blocked_lines
from gridpress.engine.kinds.scramble.make import rivals_of
from gridpress.engine.kinds.scramble.puzzle import BLANK, Scramble, ScrambledWord, ScrambleSpec
from gridpress.engine.plan.model import DIFFICULTIES, Plan
from gridpress.engine.plan.table import Table
from gridpress.engine.problems import Problem
from gridpress.engine.words.own_blocked import blocked_in
from gridpress.engine.words.shuffle import is_acceptable


def write_body(puzzle: Scramble) -> dict[str, Any]:
    words = [
        {"text": word.text, "shuffled": word.shuffled, "given": word.given}
        | ({"rings": list(word.rings)} if any(word.rings) else {})
        for word in puzzle.words
    ]
    message = {"message": puzzle.message} if puzzle.message else {}
    return {"difficulty": puzzle.difficulty, **message, "words": words}


def _is_whole(word: ScrambledWord) -> bool:
    return (
        sorted(word.shuffled) == sorted(word.letters)
        and len(word.given) == len(word.rings) == len(word.letters)
        and all(shown in (BLANK, own) for shown, own in zip(word.given, word.letters, strict=True))
        and all(type(number) is int for number in word.rings)
    )


def _word(table: Table, plan: Plan) -> ScrambledWord:
    text, shuffled, given = map(table.required, ("text", "shuffled", "given"))
    letters, rings = plan.language.letters(text), table.raw("rings")
    table.finish()
    own = tuple(rings) if isinstance(rings, list) else (0,) * len(letters)
    return ScrambledWord(text, letters, shuffled, given, own)


def read_body(table: Table, name: str, plan: Plan) -> Scramble:
    words = tuple(_word(word, plan) for word in table.tables("words", "word", "text"))
    difficulty = table.choice("difficulty", DIFFICULTIES, "medium")
    if not words:
        report_damage(table, "words", name)
    return Scramble(name, difficulty, words, table.get("message", ""))


def _damage(puzzle: Scramble, plan: Plan) -> Iterator[str]:
    if broken := [word.text for word in puzzle.words if not _is_whole(word)]:
        yield f"the letters of {', '.join(broken)} are not as they were frozen"
        return
    ringed = (pair for w in puzzle.words for pair in zip(w.rings, w.letters, strict=True))
    message = plan.language.letters(puzzle.message)
    if sorted(pair for pair in ringed if pair[0]) != list(enumerate(message, 1)):
        yield "its rings do not spell its message"


def disagreements(puzzle: Scramble, spec: ScrambleSpec, plan: Plan) -> Iterator[str]:
    yield from _damage(puzzle, plan)
    yield from changed_settings(
        difficulty=(puzzle.difficulty, spec.difficulty),
        message=(plan.language.letters(puzzle.message), plan.language.letters(spec.message)),
    )


def flaws(puzzle: Scramble, plan: Plan) -> Iterator[Problem]:
    language, blocked = plan.language, blocked_in(plan)
    yield from blocked_lines(puzzle.words, language, blocked)
    listed = {word.letters for word in puzzle.words}
    for word in puzzle.words:
        if not is_acceptable(word.shuffled, word.letters, language, blocked, listed):
            message = f"{word.text} is shuffled into a word, or contains a blocked word"
            yield Problem("", message, check="scramble-shuffle", subject=word.shuffled)
        for rival in sorted(rivals_of(word.letters, listed, language)):
            if all(shown in (BLANK, own) for shown, own in zip(word.given, rival, strict=True)):
                message = f"{word.shuffled} makes {rival} as well as {word.text}"
                yield Problem("", message, check="scramble-ambiguous", subject=word.shuffled)
