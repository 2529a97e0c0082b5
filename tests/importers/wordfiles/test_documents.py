import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from gridpress.engine.problems import InputError
from gridpress.engine.words.pool_files import table
from gridpress.importers.wordfiles import archive
from gridpress.importers.wordfiles.reader import read_word_file
from gridpress.web.editor.starting import Uploads, how_read
from support.wordfiles import COLUMNS, THEMES, save, themes_of

CLUES = {
    "comet": "An icy visitor, with a long tail",
    "orbit": "The path round a star",
    "black hole": "Not even light gets out of it",
    "crater": "A bowl left by an impact",
}
PETS, TREES = ["cat", "dog", "hamster", "rabbit"], ["oak", "ash", "willow", "birch"]


def clues_of(path):
    return {row.text: row.clue for one in read_word_file(path).lists for row in one.rows}


def left_out(path):
    return [one.subject for one in read_word_file(path).warnings if one.check == "cell-unused"]


def each(form, pairs=CLUES):
    return "".join(form.format(*pair) for pair in pairs.items())


def bullets(words):
    return "".join(f"- {word}\n" for word in words)


@pytest.mark.parametrize(
    "body",
    [
        "| Word | Clue |\n|:--|--:|\n" + each("| **{}** | {} |\n"),
        "Term | Definition\n--- | ---\n" + each("`{}` | {}\n"),
        each("{}\n: {}\n\n"),
        each("## {}\n\n{}\n\n"),
        each("**{}**  \n{}\n\n"),
        each("**{1}**  \n{0}\n\n"),
        each("- {}\n  - {}\n"),
        each("1. **{}**\n   {}\n"),
        each("- **{}** {}\n"),
        each("* [{}](https://example.org/a_(b)): *{}*\n"),
    ],
)
def test_a_glossary_in_markdown(tmp_path, body):
    path = save(tmp_path / "a.md", f"---\ndraft: true\n---\n# Space\n\n{body}")
    assert (clues_of(path), list(themes_of(path))) == (CLUES, ["Space"])
    assert not read_word_file(path).warnings


def test_a_glossary_under_initials_is_one_list(tmp_path):
    terms = (f"## {word[0].upper()}\n### {word}\n{clue}\n\n" for word, clue in CLUES.items())
    path = save(tmp_path / "a.md", "# Space\n" + "".join(terms))
    assert themes_of(path) == {"Space": list(CLUES)}


def test_tables_from_a_chat_are_titled_by_their_headings(tmp_path):
    def rows(words):
        return "| # | Word |\n|---|---|\n" + "".join(
            f"| {n} | {w} |\n" for n, w in enumerate(words)
        )

    opening, ending = "Sure! Here are your two lists:", "Let me know if you want more!"
    text = f"{opening}\n\n**Pets**\n{rows(PETS)}\n### Trees\n{rows(TREES)}\n{ending}\n"
    path = save(tmp_path / "a.txt", text)
    assert themes_of(path) == {"Pets": PETS, "Trees": TREES}
    assert left_out(path)[:2] == [opening, ending]


def test_a_header_that_every_table_has_names_no_themes(tmp_path):
    top = "Spanish | English\n--|--\n"
    text = (
        f"# Food\n{top}pan | bread\nsal | salt\n\n# Meals\n{top}cena | dinner \\| supper<br>late\n"
    )
    path = save(tmp_path / "a.md", text)
    assert themes_of(path) == {"Food": ["pan", "sal"], "Meals": ["cena"]}
    assert clues_of(path)["cena"] == "dinner | supper late"


def test_headings_over_headings_are_sections(tmp_path):
    text = f"# Book\n## Home\n### Pets\n{bullets(PETS)}## Wood\n- Trees\n"
    text += "".join(f"  - {tree}\n" for tree in TREES)
    read = read_word_file(save(tmp_path / "a.md", text))
    assert [(one.section, one.title) for one in read.lists] == [("Home", "Pets"), ("Wood", "Trees")]
    assert (read.title, read.warnings) == ("Book", ())


def test_remarks_and_struck_words_are_named_and_comments_unread(tmp_path):
    remark, tip = "Short words, long words, and a few others", "Keep each list to ten words"
    text = f"## Pets\n{remark}\n\n- cat\n- ~~rat~~\n<!-- - emu -->\n{bullets(PETS[1:])}"
    path = save(tmp_path / "a.md", f"{text}## Trees\n{bullets(TREES)}## Tips\n- {tip}\n")
    assert themes_of(path) == {"Pets": PETS, "Trees": TREES}
    assert left_out(path) == ["rat", remark, tip, "Tips"]
    assert read_word_file(path).lists[0].rows[1].where == f"{path}:7"


def test_a_list_with_clues_beside_lists_without(tmp_path):
    clued = each("- {} – {}\n")
    text = f"## Pets\n{bullets(PETS)}## Space\n{clued}## Trees\n{bullets(TREES)}"
    path = save(tmp_path / "a.md", text)
    assert list(themes_of(path).items()) == [("Pets", PETS), ("Space", [*CLUES]), ("Trees", TREES)]
    assert clues_of(path).items() >= CLUES.items()


def test_a_line_of_phrases_under_each_heading_is_no_glossary(tmp_path):
    words = ["thrive", "peek of light", "under the bed", "unlock the door", "crawl", "slid over"]
    text = "".join(f"# Week {number}\n{', '.join(words)}\n\n" for number in (1, 2, 3))
    assert themes_of(save(tmp_path / "a.md", text))["Week 1"] == words


def test_the_definition_of_a_struck_word_is_named(tmp_path):
    path = save(tmp_path / "a.md", "cat\n: It purrs\n\n~~dog~~\n: It barks\n")
    assert (clues_of(path), left_out(path)) == ({"cat": "It purrs"}, ["dog", "It barks"])


def test_a_preface_and_instructions_are_no_lists(tmp_path):
    preface = "Summary: these lists hold the words that the class will need in the spring term."
    steps = ["Log in as a parent", "Go to Lists", "Add each word", "Save"]
    text = (
        f"# Book\n{preface}\n## Pets\n{bullets(PETS)}## Use\nTo load the lists:\n{bullets(steps)}"
    )
    path = save(tmp_path / "a.md", text)
    assert themes_of(path) == {"Pets": PETS}
    assert {preface, *steps} < set(left_out(path))


def test_an_initial_is_no_title(tmp_path):
    path = save(tmp_path / "space.md", "C\n\n" + each("{}  \n{}\n\n"))
    assert (list(themes_of(path)), clues_of(path)) == (["Space"], CLUES)


def test_a_document_starts_a_book_from_the_command_line_and_the_editor(tmp_path, gridpress):
    add_table(document := docx.Document(), [["Word", "Clue"], *CLUES.items()])
    path = saved(document, tmp_path)
    assert gridpress("new", tmp_path / "book", "--from", path, "--words", "all").status == 0
    (pool,) = (tmp_path / "book" / "pools").rglob("*.csv")
    assert CLUES["comet"] in pool.read_text("utf-8")
    uploads = Uploads(tmp_path / "uploads")
    (shown,) = how_read(uploads.path(uploads.add("a.docx", path.read_bytes())), {})["lists"]
    assert (shown["sample"], shown["clues"]) == (list(CLUES), len(CLUES))


def test_a_fact_under_a_list_is_its_trivia(tmp_path):
    fact = "Cats sleep for most of the day."
    text = f"## Pets\n{bullets(PETS)}\n**Fun fact:** {fact}\n\n## Trees\n{bullets(TREES)}"
    pets, _ = read_word_file(save(tmp_path / "a.md", text)).lists
    assert (len(pets.rows), pets.details) == (len(PETS), {"trivia": fact})


def test_words_between_spaces_are_not_the_clue_of_their_heading(tmp_path):
    text = "".join(f"## {title}\n{' '.join(PETS + TREES)}\n" for title in ("Red", "Blue", "Green"))
    assert themes_of(save(tmp_path / "a.md", text))["Blue"] == PETS + TREES


def test_lists_set_side_by_side_in_word(tmp_path):
    add_table(document := docx.Document(), [["Pets", "Trees"], ["\n".join(PETS), "\n".join(TREES)]])
    assert themes_of(saved(document, tmp_path)) == {"Pets": PETS, "Trees": TREES}
    document = docx.Document()
    for number, (pet, tree) in enumerate(zip(PETS, TREES, strict=True), 1):
        document.add_paragraph(f"{number}.\t{pet}\t\t{number + 4}.\t{tree}")
    assert sorted(themes_of(saved(document, tmp_path))["A"]) == sorted(PETS + TREES)


def add_table(document, rows):
    grid = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(grid.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return grid


def saved(document, tmp_path):
    document.save(tmp_path / "a.docx")
    return tmp_path / "a.docx"


@pytest.mark.parametrize("style", ["List Bullet", "List Number", None])
@pytest.mark.parametrize("heading", ["Heading 1", "bold"])
def test_lists_under_headings_in_word(tmp_path, style, heading):
    document = docx.Document()
    document.add_heading("Spring Term", 0)
    for title, words in THEMES.items():
        if heading == "bold":
            document.add_paragraph().add_run(title).bold = True
        else:
            document.add_paragraph(title, heading)
        for word in words:
            document.add_paragraph(word, style)
    path = saved(document, tmp_path)
    assert (themes_of(path), read_word_file(path).title) == (THEMES, "Spring Term")
    assert themes_of(tmp_path) == THEMES


@pytest.mark.parametrize("top", [[], [["Word", "Definition"]]])
def test_a_table_of_clues_in_word(tmp_path, top):
    document = docx.Document()
    document.add_heading("Space", 1)
    document.add_paragraph("Name: __________ Date: __________")
    grid = add_table(document, [*top, *CLUES.items(), ["pluto", "It was once a planet"]])
    grid.rows[-1].cells[0].paragraphs[0].runs[0].font.strike = True
    path = saved(document, tmp_path)
    assert (clues_of(path), list(themes_of(path))) == (CLUES, ["Space"])
    assert left_out(path) == ["pluto", "Name: __________ Date: __________"]


@pytest.mark.parametrize("between", [" ", ": ", "\t\t", " – "])
def test_a_bold_word_before_its_clue_in_word(tmp_path, between):
    document = docx.Document()
    for word, clue in CLUES.items():
        paragraph = document.add_paragraph(style="List Number")
        paragraph.add_run(word).bold = True
        paragraph.add_run(between + clue)
    assert clues_of(saved(document, tmp_path)) == CLUES


def test_a_grid_of_words_is_one_list_and_a_doubtful_one_is_asked_about(tmp_path):
    add_table(document := docx.Document(), [PETS, TREES])
    assert themes_of(saved(document, tmp_path)) == {"A": PETS + TREES}
    grid = add_table(document := docx.Document(), COLUMNS[:7])
    with pytest.raises(InputError, match="--layout columns"):
        read_word_file(saved(document, tmp_path))
    for cell in grid.rows[0].cells:
        cell.paragraphs[0].runs[0].bold = True
    assert list(themes_of(saved(document, tmp_path))) == list(THEMES)


def test_tracked_changes_hidden_text_and_text_boxes(tmp_path):
    document = docx.Document()
    for inner in (
        "<w:r><w:t>cat</w:t><w:br/><w:t>dog</w:t></w:r>",
        "<w:del><w:r><w:delText>rat</w:delText></w:r></w:del><w:ins><w:r><w:t>emu</w:t></w:r></w:ins>",
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t>yak</w:t></w:r>",
        "<w:hyperlink><w:r><w:t>owl</w:t></w:r></w:hyperlink>",
        "<w:r><w:pict><w:txbxContent><w:p><w:r><w:t>gnu</w:t></w:r></w:p></w:txbxContent></w:pict></w:r>",
    ):
        document.element.body.append(parse_xml(f"<w:p {nsdecls('w')}>{inner}</w:p>"))
    path = saved(document, tmp_path)
    assert (themes_of(path), left_out(path)) == (
        {"A": ["cat", "dog", "emu", "owl"]},
        ["yak", "gnu"],
    )


def test_a_document_has_the_limits_of_a_workbook(tmp_path, monkeypatch):
    add_table(document := docx.Document(), list(CLUES.items()))
    path = saved(document, tmp_path)
    monkeypatch.setattr(table, "MAX_ROWS", 3)
    with pytest.raises(InputError, match="has 4 rows; the limit is 3"):
        read_word_file(path)
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to"):
        read_word_file(path)
