"""The words of which a word may be a plural or a plain inflection. Model-written.

It guesses freely from the ending, since a wrong guess only keeps two words in separate puzzles.
"""

from gridpress.engine.language import Language

_SHORTEST_STEM = 3  # letters
# For each language: an ending, and what stands in its place in the plain word.
_ENDINGS = {
    "en": "S: ES: IES:Y VES:F VES:FE ED: ED:E IED:Y ING: ING:E IER:Y IEST:Y MEN:MAN",
    "de": "E: EN: N: ER: S:",
    "el": "ΟΙ:ΟΣ ΕΣ:Α ΕΣ:Η ΕΣ:ΑΣ ΕΣ:ΗΣ Α:Ο ΙΑ:Ι",
    "es": "S: ES: CES:Z",
    "fr": "S: X: AUX:AL AUX:AIL",
    "it": "I:O I:E E:A HI:O HE:A",
    "nl": "S: EN: VEN:F ZEN:S",
    "pl": "Y: I: Y:A I:A",
    "pt": "S: ES: OES:AO AES:AO IS:L NS:M",
    "ru": "Ы: И: Ы:А И:А И:Я И:Ь",
    "tr": "LAR: LER:",
}
_IRREGULAR = {"en": {"MICE": "MOUSE", "GEESE": "GOOSE", "FEET": "FOOT", "TEETH": "TOOTH"}}
_SWAPS = {code: [pair.split(":") for pair in pairs.split()] for code, pairs in _ENDINGS.items()}


def plain_forms(word: str, language: Language) -> set[str]:
    """The word itself and each that it may come from, in grid letters: BABIES gives BABY."""
    forms = {word, _IRREGULAR.get(language.code, {}).get(word, word)}
    for ending, plain in _SWAPS.get(language.code, ()):
        if word.endswith(ending):
            forms.add(word.removesuffix(ending) + plain)
    return {form for form in forms if form == word or len(form) >= _SHORTEST_STEM}
