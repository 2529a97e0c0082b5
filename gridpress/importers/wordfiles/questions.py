"""Asking the user how to read a file, when no reading is plausible or several are."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gridpress.engine.messages import Action, Message, TerminalOnly
from gridpress.engine.plan.pool_row import Row
from gridpress.engine.problems import InputError, Problem, counted
from gridpress.engine.words.pool_files.prose import is_sentence, is_title_cased, share, word_count
from gridpress.engine.words.pool_files.rows import excerpt
from gridpress.importers.wordfiles.model import CLUE_LAYOUTS, LAYOUTS, ReadOptions, WordFile
from gridpress.importers.wordfiles.roles import heading_role, parse_corrections

Reader = Callable[[ReadOptions], WordFile]

_LISTS_SHOWN = 2
_ROWS_SHOWN = 3


class Answer(NamedTuple):
    """One way to read a file, and the flag that asks for it."""

    option: str  # "layout", "column" or "columns"
    value: str
    meaning: str
    sample: str = ""  # the first rows that it gives

    @property
    def flag(self) -> str:
        value = f'"{self.value}"' if self.option == "columns" else self.value
        return f"--{self.option} {value}"

    def given(self, asked: ReadOptions) -> ReadOptions:
        if self.option == "columns":
            return asked._replace(corrections=parse_corrections(self.value))
        if self.option == "column":
            return asked._replace(column=self.value)
        return asked._replace(layout=self.value)


class Question(InputError):
    """A file that can be read in several ways."""

    doubt: Problem  # without the answers, for the editor, which gives each a button
    answers: tuple[Answer, ...]


def layout_answers(*layouts: str) -> list[Answer]:
    return [Answer("layout", name, LAYOUTS[name]) for name in layouts]


def answers_hint(answers: Sequence[Answer]) -> Message:
    flags = ", or ".join(f"{one.flag} for {one.meaning}" for one in answers)
    if answers[0].option == "column":
        return Message(Action("choose-word-column", flags=flags), ".")
    meanings = " or ".join(f"“{one.meaning}”" for one in answers)
    return Message(Action("choose-reading", flags=flags, meanings=meanings), ".")


def question(where: str, doubt: str, answers: Sequence[Answer]) -> Question:
    samples = "".join(f"\n  With {one.flag}: {one.sample}" for one in answers if one.sample)
    error = Question(Problem(where, Message(doubt, TerminalOnly(samples)), answers_hint(answers)))
    error.doubt, error.answers = Problem(where, doubt), tuple(answers)
    return error


def believable(read: Reader, asked: ReadOptions, place: str) -> WordFile:
    """What `read` finds. A Question from it is raised again, with the first rows of each answer."""
    read = partial(_split_at_spaces, read)
    try:
        found = read(asked)
    except Question as asking:
        raise _with_samples(asking, read, asked) from None
    if asked.layout:
        return found
    sentences = _sentences(found)
    named = any(heading_role(use.heading) == use.role == "word" for use in found.columns)
    are_runs = share(map(_is_run_of_words, _rows(found))) >= 0.8
    if named or asked.column or asked.corrections or (_is_believable(found) and not are_runs):
        return replace(found, warnings=(*found.warnings, *map(_sentence_warning, sentences)))
    if are_runs:
        doubt = f"{excerpt(_rows(found)[0].text)} may be several words, or one entry."
    else:
        doubt = f"many of its entries would be sentences, such as {excerpt(sentences[0].text)}."
    answers = layout_answers("spaces") if are_runs else []
    answers += [
        answer
        for answer, other in _tried(layout_answers(*CLUE_LAYOUTS), read, asked)
        if share(row.clue and not is_sentence(row.text) for row in _rows(other)) > 0.75
    ]
    as_read = next((name for name, phrase in LAYOUTS.items() if phrase == found.layout), "list")
    answers += layout_answers(as_read)
    raise _with_samples(question(place, doubt, answers), read, asked)


def _split_at_spaces(read: Reader, asked: ReadOptions) -> WordFile:
    """What `read` finds; under the layout "spaces", with each word of an entry as an entry."""
    if asked.layout != "spaces":
        return read(asked)
    found = read(asked._replace(layout="list"))
    lists = []
    for one in found.lists:
        rows = (replace(row, text=word) for row in one.rows for word in row.text.split())
        lists.append(replace(one, rows=tuple(rows)))
    return replace(found, layout=LAYOUTS["spaces"], lists=tuple(lists))


def _is_run_of_words(row: Row) -> bool:
    """Three words or more, without the punctuation and the small words that join a phrase."""
    words = row.text.split()
    return not row.clue and len(words) > 2 and all(w.isalpha() and _is_major(w) for w in words)


def _is_major(word: str) -> bool:
    return len(word) > 2 and word.lower() not in ("the", "and")


def _rows(found: WordFile) -> list[Row]:
    return [row for one in found.lists for row in one.rows]


def _sentences(found: WordFile) -> list[Row]:
    rows = [row for row in _rows(found) if row.text.count(" ") > 1 and not row.clue]
    if _is_believable(found):
        return [row for row in rows if is_sentence(row.text)]
    return sorted(rows, key=lambda row: not is_sentence(row.text))


def _is_believable(found: WordFile) -> bool:
    """Whether the entries look like words. Many long ones are clues that were taken for words."""
    texts = [row.text for row in _rows(found) if not row.clue]
    long = [text for text in texts if text.count(" ") > 1]
    sentences = sum(map(is_sentence, long))
    phrases = sum(word_count(text) > 3 and not is_title_cased(text) for text in long)
    count = len(_rows(found))
    return sentences <= max(1, 0.25 * count) and phrases <= max(1, 0.6 * count)


def _sentence_warning(row: Row) -> Problem:
    message = f"{excerpt(row.text)} was read as an entry, but looks like a sentence."
    hint = "if it is a clue, put it after its word and a colon; if it is a remark, delete it."
    return Problem(row.where, message, hint, check="layout-doubted", subject=row.text)


def _tried(
    answers: Sequence[Answer], read: Reader, asked: ReadOptions
) -> Iterator[tuple[Answer, WordFile]]:
    """The answers that work, each with its result."""
    for answer in answers:
        try:
            found = read(answer.given(asked))
        except InputError:
            continue
        if found.lists:
            yield answer, found


def _with_samples(asking: Question, read: Reader, asked: ReadOptions) -> Question:
    by_sample: dict[str, Answer] = {}
    for answer, found in _tried(asking.answers, read, asked):
        sample = _sample(found)
        by_sample.setdefault(sample, answer._replace(sample=sample))
    answers = list(by_sample.values()) or asking.answers
    return question(asking.doubt.where, asking.doubt.message, answers)


def _sample(found: WordFile) -> str:
    lists = []
    for one in found.lists[:_LISTS_SHOWN]:
        rows = [
            f"{excerpt(row.text)} (clue: {excerpt(row.clue)})" if row.clue else excerpt(row.text)
            for row in one.rows[:_ROWS_SHOWN]
        ]
        if len(one.rows) > _ROWS_SHOWN:
            rows.append("…")
        lists.append(f"{excerpt(one.title)} has {', '.join(rows)}")
    counts = f"{counted(len(found.lists), 'puzzle')}, {counted(len(_rows(found)), 'word')}"
    return f"{counts}. {'; '.join(lists)}"
