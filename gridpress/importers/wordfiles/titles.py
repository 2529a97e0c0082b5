"""Whether some cells are titles or only the first words. The list of subjects is model-written."""

import re
from collections.abc import Sequence

from gridpress.engine.words.pool_files.names import name_key
from gridpress.engine.words.pool_files.prose import share

_SUBJECTS = """
    adventure africa airport america anatomy animal arctic art asia astronomy autumn aviation baby
    bakery baking baseball basketball bathroom bbq beach beauty bedroom bible biology bird birthday
    body breakfast business camping candy career carnival chemistry christmas cinema circus city
    classroom clothes clothing coffee color colour computer cooking craft dance desert dessert
    dinner dinosaur diwali drink earth easter easy egypt emotion energy environment europe fall
    family fantasy farm fashion film fishing fitness flower food football forest friendship fruit
    furniture game garden gardening geography geology golf grammar halloween hanukkah hard health
    hiking history hobby holiday home hospital house household insect jewelry jungle kitchen
    language lesson level life list literature lunch magic math maths medicine medium money
    mountain movie museum music mythology nature ocean office outdoor park party pet physics picnic
    pirate plant puzzle rainforest reptile restaurant safari sailing school science sea seaside
    season sewing shopping sky soccer space spelling sport spring summer technology tennis
    thanksgiving theater theatre theme time tool topic town toy transport transportation travel
    tree unit vacation valentine vegetable veg vehicle vocabulary weather wedding week wildlife
    winter word work world zoo
    casa cocina comida cuerpo escuela familia fruta granja mar navidad playa ropa
    animaux corps cuisine école famille ferme jardin maison mer noël nourriture
    essen familie farben garten gemüse kleidung körper küche obst schule tiere wetter
    animali cibo colori cucina famiglia frutta mare scuola animais cozinha escola praia
    dieren eten kleuren sporten zwierzęta owoce kolory szkoła warzywa hayvanlar meyveler renkler
    животные еда овощи фрукты цвета школа ζώα φρούτα χρώματα
"""
_SUBJECT_KEYS = frozenset(map(name_key, _SUBJECTS.split()))
_PLURAL = re.compile(r"\w{2}[^\Wisu]s$", re.IGNORECASE)
_MARKED = re.compile(r"#.+|.+:|\*\*.+\*\*|\[.+\]")
_SAMPLE = 30  # words under each title


def case_style(text: str) -> str:
    """ "upper", "lower" or "title": headings are often typed unlike their words."""
    return "upper" if text.isupper() else "lower" if text.islower() else "title"


def stand_out(heads: Sequence[str], others: Sequence[str]) -> bool:
    """Whether `heads` are typed in a case that few of the `others` have."""
    styles = {case_style(head) for head in heads}
    alike = sum(case_style(other) in styles for other in others)
    return bool(heads) and "lower" not in styles and alike < 0.2 * len(others)


def _names_subject(text: str) -> bool:
    return any(name_key(word) in _SUBJECT_KEYS for word in text.split())


def _alone_in(head: str, words: Sequence[str], pattern: str | re.Pattern[str]) -> bool:
    """Whether `head` has a feature that its words seldom have."""
    return bool(re.search(pattern, head)) and share(re.search(pattern, w) for w in words) < 0.3


def is_typed_as_title(head: str, words: Sequence[str]) -> bool:
    """Whether `head` looks like a title by its marks, its number or its capitals."""
    return (
        bool(_MARKED.fullmatch(head)) or _alone_in(head, words, r"\d") or stand_out([head], words)
    )


def is_worded_as_title(head: str, words: Sequence[str]) -> bool:
    """Whether `head` names a category, as FRUIT and PIRATES do and PARIS does not."""
    subject = _names_subject(head) and share(map(_names_subject, words)) < 0.5
    return subject or _alone_in(head, words, _PLURAL) or _alone_in(head, words, r" & | and | the ")


def are_typed_as_titles(heads: Sequence[str], lists: Sequence[Sequence[str]]) -> bool:
    each = zip(heads, lists, strict=True)
    return share(is_typed_as_title(head, words[:_SAMPLE]) for head, words in each) > 0.5


def are_worded_as_titles(heads: Sequence[str], lists: Sequence[Sequence[str]]) -> bool:
    """Whether clearly more of `heads` read as titles than of the words that follow them."""
    each = list(zip(heads, lists, strict=True))
    worded = share(is_worded_as_title(head, words[:_SAMPLE]) for head, words in each)
    chance = share(_names_subject(word) for _, words in each for word in words[:_SAMPLE])
    needed = 0.6 if len(heads) < 3 or any(head.islower() for head in heads) else 0.35
    return worded >= needed + chance


def are_titles(heads: Sequence[str], lists: Sequence[Sequence[str]]) -> bool:
    """Whether each of `heads` is the title of its list, and not its first word."""
    return are_typed_as_titles(heads, lists) or are_worded_as_titles(heads, lists)
