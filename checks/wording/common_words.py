"""Words so common that printing one gives no answer away. Model-written."""

from functools import cache

from gridpress.checks.model.expected import LanguageData
from gridpress.checks.words.spelling import grid_letters

# Outside English, words of under four letters are never looked for, and so are not listed.
_GRAMMAR_WORDS = {
    "en": """all and any are but can did don for get had has her him his how its may nor not off
        one our out own per she the too two use was who why won yet you about above after again
        also another around because been before being below between both could does down during
        each even every from have here into just like made make many more most much must often
        only other over same should some such than that their them then there these they this
        those through under until upon used very were what when where which while will with
        without would your""",
    "de": """aber alle auch beim dann dass dein denn dies diese dieser dieses durch eine einem
        einen einer eines etwas haben hier ihre immer kann mein nach nicht noch oder ohne sehr sein
        seine sich sind über unter viel viele wenn werden wird""",
    "el": """αλλά αυτά αυτή αυτό αυτός είναι ένας έχει έχουν κάθε κάτι μετά όπου όταν πολύ πριν
        στην στις στον τους χωρίς""",
    "es": """algo antes cada como cual cuando desde donde ella ellos entre esta estas este esto
        estos hace hasta mucho otra otro para pero porque puede sobre tiene todo todos unas unos""",
    "fr": """après aussi autre avant avec avoir cette chez comme dans elle elles entre être fait
        leur mais même nous peut plus pour quand sans sont sous tous tout très vous""",
    "it": """alla alle anche come cosa dalla degli della delle dopo dove essere loro molto nella
        ogni perché prima quando quella quello questa questo senza sono sulla tutti tutto""",
    "nl": """alle daar deze door geen hebben heeft hier iets maar meer naar niet onder over veel
        voor waar wordt worden zijn zonder""",
    "pl": "albo bardzo jako jego jest kiedy która które który może oraz przed przez tego tylko",
    "pt": """algo antes cada como depois entre essa esse esta este isso mais muito onde para pela
        pelo pode porque quando sobre todo todos""",
    "ru": "быть если есть когда которая которое который может очень перед после чтобы этот",
    "tr": "daha değil gibi için kadar olan olarak önce sonra veya",
}


@cache
def common_words(language: LanguageData) -> frozenset[str]:
    """The language's common words, in grid letters."""
    words = _GRAMMAR_WORDS.get(language.code, "").split()
    return frozenset(grid_letters(word, language) for word in words)
