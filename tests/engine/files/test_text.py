import pytest

from gridpress.engine.files.text import decode, how_decoded, read_text
from gridpress.engine.problems import InputError
from support.wordfiles import save

ENGLISH = "apple bread butter café cheese crème dinner honey jalapeño kitchen lemon soufflé"
FRENCH = "école élève fenêtre forêt garçon gâteau hôpital île leçon maïs Noël œuf rivière été"
GERMAN = "Äpfel Bäcker Brücke Frühling Fuß Gemüse Käse Löwe Mädchen Schlüssel Straße Vögel"
SPANISH = "árbol araña azúcar camión corazón jardín lápiz limón mañana montaña niño pájaro"
POLISH = "żółw łoś wąż źrebię gęś jeż niedźwiedź wiewiórka pszczoła mrówka słoń książka"
TURKISH = "ağaç ışık kuş çiçek güneş köpek öğretmen şeker yağmur balık kaşık İzmir"
RUSSIAN = "кошка собака ёж лошадь корова медведь белка заяц волк лиса молоко хлеб"
GREEK = "γάτα σκύλος άλογο θάλασσα νερό ήλιος φεγγάρι βουνό δέντρο λουλούδι ψωμί σπίτι"
LISTS = {
    "cp1252": [ENGLISH, FRENCH, GERMAN, SPANISH, GERMAN.upper()],
    "mac-roman": [FRENCH, GERMAN, SPANISH],
    "cp1250": [POLISH],
    "cp1254": [TURKISH],
    "cp1251": [RUSSIAN, RUSSIAN.upper()],
    "cp1253": [GREEK],
    "utf-8": [ENGLISH, GREEK],
    "utf-8-sig": [POLISH],
    "utf-16": [RUSSIAN],
    "utf-16-le": [ENGLISH],
    "utf-32": [RUSSIAN],
}


@pytest.mark.parametrize(
    ("encoding", "words"), [(name, words) for name, lists in LISTS.items() for words in lists]
)
def test_a_list_is_read_in_its_own_encoding(tmp_path, encoding, words):
    data = words.replace(" ", "\r\n").encode(encoding)
    assert read_text(save(tmp_path / "a.txt", data)).split("\n") == words.split()


def test_an_accent_at_the_end_of_a_long_file_counts():
    text = "cat\n" * 100_000 + "café\n"
    assert decode(text.encode(), "a.txt") == (text, "utf-8")


def test_plain_ascii_is_saved_again_as_utf_8():
    assert decode(b"cat\n", "a.txt") == ("cat\n", "utf-8")


def test_a_guessed_code_page_is_named_with_words_to_check():
    said = how_decoded(*decode(POLISH.encode("cp1250"), "a.txt"))
    assert said == 'read as Windows-1250, which gives "żółw", "łoś", "wąż"'
    assert how_decoded(*decode(POLISH.encode("utf-16"), "a.txt")) == ""


def test_marks_line_ends_and_accents_are_made_plain(tmp_path):
    path = save(tmp_path / "book.toml", "\ufeffa\r\nb\rc\r\r\ne\u0301\n")
    assert read_text(path) == "a\nb\nc\né\n"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("a\nbc".encode("utf-16")[:-1], "a.txt:2: this line is not valid UTF-16"),
        (b"%PDF-1.7\n", "is a PDF"),
        (b"{\\rtf1 cat}", "rich-text"),
        (bytes(range(256)), "is not text"),
    ],
)
def test_what_is_not_sound_text_is_refused(tmp_path, data, message):
    with pytest.raises(InputError, match=message):
        read_text(save(tmp_path / "a.txt", data))
