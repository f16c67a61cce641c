"""What differs between languages, as data. A new language is a new row."""

from typing import NamedTuple

from wordindex.errors import InputError


class Language(NamedTuple):
    code: str
    name: str
    # Letters in their own right. Every other accent folds away.
    own_letters: str = ""
    # Letters beyond a-z that its words use, commonest first. They tell legacy encodings apart.
    usual_letters: str = ""
    vowels: str = "aeiou"
    legacy_encodings: tuple[str, ...] = ("cp1252", "mac-roman", "cp850")
    capital_marks_name: bool = True
    dotless_i: bool = False
    # Whether a final 's marks a possessive and another apostrophe a contraction. Dutch auto's is a plural.
    english_apostrophes: bool = False
    # Ordinary words that are always written with a capital.
    capitalised_words: tuple[str, ...] = ()


LANGUAGES = {
    language.code: language
    for language in (
        Language("en", "English", "", "éèïñêöôüâçäáàûíóåë", english_apostrophes=True, capitalised_words=("I",)),
        Language("de", "German", "äöü", "äüößé", "aeiouäöü", capital_marks_name=False),
        Language("es", "Spanish", "ñ", "íóáéñúü"),
        Language("fr", "French", "", "éèâîêçûôïàëùœü", "aeiouy"),
        Language("it", "Italian", "", "àòìèéù"),
        Language("nl", "Dutch", "", "ëïéèöüê"),
        Language("pl", "Polish", "ąćęłńóśźż", "łąęśżóćńź", "aeiouyąęó", ("cp1250", "iso8859-2", "cp852")),
        Language("pt", "Portuguese", "", "áãçíéóêõúâôà"),
        Language("ru", "Russian", "й", "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё", "аеиоуыэюя", ("cp1251", "koi8-r", "cp866")),
        Language("sv", "Swedish", "åäö", "äöåé", "aeiouyåäö"),
        Language("tr", "Turkish", "çğıöşü", "ıüşçğöâîû", "aeiouıöü", ("cp1254", "cp857"), dotless_i=True),
    )
}  # fmt: skip


def language_named(code: str) -> Language:
    """The language for a code such as `de`, `DE` or `pt-BR`."""
    try:
        return LANGUAGES[code.lower().replace("_", "-").partition("-")[0]]
    except KeyError:
        raise InputError.of(
            "bad_language", "There is no language {typed:quoted}; choose one of {known:or}.", "language",
            typed=code, known=list(LANGUAGES),
        ) from None  # fmt: skip
