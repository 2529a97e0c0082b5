import pytest

from gridpress.engine.files.text import read_text
from gridpress.engine.problems import InputError
from support.wordfiles import save

WESTERN = ["café", "niño\naño", "Straße\nÄpfel", "coração\nmaçã", "città", "crème brûlée\nnaïve"]
POLISH = ["żółw\nłoś\nwąż", "Łódź\nGdańsk\nśnieg"]
RUSSIAN = ["кошка\nсобака\nёж", "Москва\nВолга", "молоко\nхлеб\nсыр"]
GREEK = ["γάτα\nσκύλος\nάλογο", "Αθήνα\nΚρήτη", "θάλασσα\nνερό"]
LEGACY = {
    "cp1252": [*WESTERN, "O’Clock", "¿Qué?", "CAFÉ", "Pokémon™", "smørrebrød", "œuf", "“Hi” – £5"],
    "mac-roman": ["café\ncrème\nniño", "Müller\nKäse\nÖl"],
    "cp850": ["café\ncrème\nniño"],
    "cp1250": POLISH,
    "iso8859-2": POLISH,
    "cp1254": ["ışık\nağaç\nİzmir", "kuş"],
    "cp1251": [*RUSSIAN, "МОСКВА\nЯБЛОКО\nРЫБА"],
    "koi8-r": RUSSIAN,
    "cp866": RUSSIAN,
    "cp1253": [*GREEK, "ΘΑΛΑΣΣΑ\nΗΛΙΟΣ\nΝΕΡΟ"],
    "iso8859-7": GREEK,
    "cp932": ["ねこ\nいぬ\nうさぎ\nライオン\nキリン\n動物園の言葉"],
    "utf-16-le": ["кошка", "cat", "γάτα\nσκύλος"],
    "utf-16-be": ["кошка", "cat"],
    "utf-32": ["кошка"],
}


@pytest.mark.parametrize(
    ("encoding", "text"), [(name, text) for name, texts in LEGACY.items() for text in texts]
)
def test_even_a_short_list_is_read_in_its_own_encoding(tmp_path, encoding, text):
    assert read_text(save(tmp_path / "a.txt", text.encode(encoding))) == text


def test_marks_line_ends_and_accents_are_made_plain(tmp_path):
    path = save(tmp_path / "book.toml", "\ufeffa\r\nb\rc\r\r\ne\u0301\n")
    assert read_text(path) == "a\nb\nc\né\n"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("café\nthé\n".encode() + "crème\n".encode("cp1252"), "a.txt:3: this line is not valid"),
        ("a\nbc".encode("utf-16")[:-1], "a.txt:2: this line is not valid UTF-16"),
        (b"%PDF-1.7\n", "is a PDF"),
        (b"{\\rtf1 cat}", "rich-text"),
        (bytes(range(256)), "is not text"),
    ],
)
def test_what_is_not_sound_text_is_refused(tmp_path, data, message):
    with pytest.raises(InputError, match=message):
        read_text(save(tmp_path / "a.txt", data))
