"""What the checks are told of a word search: its sources as read, and nothing chosen from them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from textwrap import dedent

from gridpress.checks.kinds.wordsearch.expected import LABELS, ExpectedWordSearch
from gridpress.checks.model.expected import Frozen
from gridpress.checks.model.expected_texts import PuzzleTexts, Text
from gridpress.checks.model.wording import Asked, Wording
from gridpress.checks.words.pools import PoolRow
from gridpress.engine.kinds.wordsearch.disguise import anagram, gives_itself_away
from gridpress.engine.kinds.wordsearch.frozen import FrozenWordSearch
from gridpress.engine.kinds.wordsearch.make import shape_masks
from gridpress.engine.kinds.wordsearch.masks import rude_reading
from gridpress.engine.kinds.wordsearch.passage import plain
from gridpress.engine.kinds.wordsearch.sizing import asked_mask
from gridpress.engine.lock.file import reroll_command
from gridpress.engine.plan.contract import MAX_SIDE
from gridpress.engine.plan.model import Plan, Section, Theme
from gridpress.engine.shapes import SQUARE, load_shape
from gridpress.engine.words.own_blocked import blocked_in
from gridpress.engine.words.pools import PoolFiles
from gridpress.expect.kinds import Planned, SourceKind, pool_rows
from gridpress.expect.puzzles import fixed, labelled, puzzle_texts
from gridpress.render.design import Design
from gridpress.render.kinds.wordsearch.layout import has_usual_list, is_plain, list_layout
from gridpress.render.kinds.wordsearch.lists import rules_key


def _texts(plan: Plan, section: Section, theme: Theme) -> PuzzleTexts:
    page, answer = [Text(theme.trivia, "the trivia")], []
    if theme.listing.style != "words":
        page.append(Text(fixed(plan, LABELS[theme.listing.style]), "the list's label"))
        page.append(Text(plain(theme.passage), "the passage"))
    if theme.message:
        label = fixed(plan, "hidden_message")
        page.append(Text(label, "the heading"))
        answer.append(Text(": ".join(filter(None, (label, theme.message))), "the message"))
    labels = section.title, fixed(plan, theme.difficulty)
    return puzzle_texts(plan, "wordsearch.html", theme.title, labels, page, answer)


def _pool(planned: Planned, design: Design, pools: PoolFiles) -> tuple[PoolRow, ...]:
    """With the rows that its `list_style` or its `grid` rule out."""
    theme, rows = planned.spec, pool_rows(planned, design, pools)
    if theme.passage:
        return tuple(row._replace(unsettable=False) for row in rows)
    plan, style = design.plan, theme.listing.style
    longest = max(theme.listing.grid or [MAX_SIDE]) if not theme.shape else MAX_SIDE
    frozen = {word.letters for word in planned.frozen.puzzle.placements} if planned.frozen else ()

    def ruled_out(row: PoolRow) -> bool:
        letters = plan.language.letters(row.text)
        if style == "anagrams" and not anagram(letters, plan.language, blocked_in(plan)):
            return True
        rude = style == "no-vowels" and rude_reading(row.text, plan.language, blocked_in(plan))
        if (rude or gives_itself_away(letters, style, plan.language)) and letters not in frozen:
            return True
        return len(letters) > longest or (style == "clues" and not row.clue.strip())

    if not theme.listing.grid and style == "words":
        return rows
    return tuple(row._replace(unsettable=True) if ruled_out(row) else row for row in rows)


def _list_size(theme: Theme, design: Design) -> float:
    """Any but the book's usual list has a size of its own."""
    usual = is_plain(theme) and has_usual_list(design) and not design.plan.contract.all_words
    return list_layout(design).size if usual else 0


class WordSearchKind(SourceKind):
    shows_example = True
    clue_check = "list-clue"

    def expected(
        self, planned: Planned, section: int, design: Design, pools: PoolFiles
    ) -> ExpectedWordSearch:
        plan, theme, frozen = design.plan, planned.spec, planned.frozen and planned.frozen.puzzle
        shape = load_shape(theme, plan.folder)
        shapes = () if shape is SQUARE else tuple(shape_masks(shape))
        if shapes and frozen:  # a later Gridpress may draw the shape differently
            shapes = (tuple("".join(".#"[cell != " "] for cell in row) for row in frozen.rows),)
        if asked := asked_mask(theme, shape):
            shapes = shapes if frozen and shape is not SQUARE else (asked,)
        return ExpectedWordSearch(
            kind="wordsearch",
            title=theme.title,
            section=section,
            difficulty=theme.difficulty,
            pool=_pool(planned, design, pools),
            whole=bool(theme.passage),
            list_size=_list_size(theme, design),
            answer_style=plan.look.answers,
            list_place=theme.listing.place,
            list_style=theme.listing.style,
            shapes=shapes,
            message=theme.message,
            reroll=reroll_command(plan, planned.section.title, theme) if frozen else "",
            texts=_texts(plan, planned.section, theme),
        )

    def frozen(self, puzzle: FrozenWordSearch) -> Frozen:
        """Without the empty rows and the margin of a shaped grid, which leave no ink."""
        made = puzzle.puzzle
        rows = dedent("\n".join(row for row in made.rows if row.strip())).splitlines()
        words = {word.letters for word in made.placements}
        if made.listing.style == "anagrams":
            words |= {word.shown for word in made.placements}
        return Frozen(tuple(rows), frozenset(words))

    def task(self, planned: Planned, plan: Plan) -> str:
        theme, label = planned.spec, LABELS.get(planned.spec.listing.style)
        first = fixed(plan, f"{label}_rules") if label else super().task(planned, plan)
        message = fixed(plan, "wordsearch_message") if theme.message else ""
        return f"{first} {fixed(plan, f'wordsearch_{theme.difficulty}')} {message}"

    def user_texts(self, planned: Planned) -> Iterator[str]:
        if planned.pool and planned.spec.listing.style == "clues":
            yield from (entry.clue for entry in planned.pool.admitted)

    def wording(self, planned: Planned, plan: Plan) -> Wording:
        own, style = super().wording(planned, plan), planned.spec.listing.style
        hides = style not in ("words", "passage")
        return replace(own, list_style=style, hides_words=hides, needs_own_clues=True)

    def asked(self, planned: Planned) -> tuple[Asked, ...]:
        return () if planned.spec.passage else super().asked(planned)

    def prints_clues(self, planned: Planned) -> bool:
        return bool(planned.spec.listing.style == "clues")

    def recorded(self, planned: Planned) -> list[object]:
        if planned.spec.listing.style == "clues":
            return super().recorded(planned)
        return [*sorted(entry.typed for entry in planned.entries)]

    def instructions(self, puzzles: Sequence[Planned], plan: Plan) -> Iterator[str]:
        themes = [planned.spec for planned in puzzles]
        yield fixed(plan, rules_key(plan, (theme.listing.style for theme in themes)))
        for level in ("easy", "medium", "hard"):
            if any(theme.difficulty == level for theme in themes):
                yield labelled(plan, level, f"wordsearch_{level}")
        for style, key in LABELS.items():
            if any(theme.listing.style == style for theme in themes):
                yield labelled(plan, key, f"{key}_rules")
        if any(theme.message for theme in themes):
            yield labelled(plan, "hidden_message", "wordsearch_message")


KIND = WordSearchKind()
