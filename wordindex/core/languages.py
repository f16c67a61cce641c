"""What differs between languages, as data. A new language is a new row, and its articles if it has any."""

from typing import NamedTuple

from wordindex.core.errors import InputError

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_CENTRAL, _CYRILLIC = ("cp1250", "iso8859-2", "cp852"), ("cp1251", "koi8-r", "cp866")
_TURKISH = ("cp1254", "cp857")
_ARTICLES = {
    "ca": "el la l' els les un una",
    "da": "en et at",
    "de": "der die das ein eine",
    "el": "ο η το οι τα ένας μια μία ένα",
    "en": "a an the to",
    "es": "el la los las un una unos unas",
    "fr": "le la l' les un une des du",
    "it": "il lo la l' i gli le un uno una un'",
    "nb": "en ei et å",
    "nl": "de het een",
    "pt": "o a os as um uma",
    "sv": "en ett att",
    "tr": "bir",
}
# Where Debian's package of each puts its Hunspell dictionary, as docs/languages.md lists them.
_DICTIONARIES = "ca cs_CZ da_DK de_DE el_GR es_ES fr_FR he_IL it_IT nb_NO nl_NL pl_PL pt_PT ru_RU sv_SE tr_TR uk_UA"


class Language(NamedTuple):
    code: str
    name: str
    # Its letters, in order. Any other accent folds away.
    alphabet: str = _LATIN
    # The letters that its own words have and that fold away. Others suggest that a list is in another language.
    accents: str = ""
    vowels: str = "aeiou"
    legacy_encodings: tuple[str, ...] = ("cp1252", "mac-roman", "cp850")
    # Pairs of a letter's form at the end of a word, and the letter that it is played as.
    final_forms: tuple[str, ...] = ()
    capital_marks_name: bool = True
    dotless_i: bool = False
    # Whether a final 's marks a possessive and another apostrophe a contraction. Dutch auto's is a plural.
    english_apostrophes: bool = False
    # Ordinary words that are always written with a capital.
    capitalised_words: tuple[str, ...] = ()

    @property
    def articles(self) -> str:
        """What a vocabulary list puts before a noun or a verb, with spaces between."""
        return _ARTICLES.get(self.code, "")

    @property
    def ingest_command(self) -> str:
        """One that builds an index in this language."""
        name = next((each for each in _DICTIONARIES.split() if each[:2] == self.code), None)
        file = f"/usr/share/hunspell/{name}.dic " if name else "" if self.code == "en" else "WORDS.txt "
        return f"`wordindex ingest {file}--language {self.code} --db {self.code}.db`"

    @property
    def is_known(self) -> bool:
        """For a language that is not, nothing is folded and there are no frequencies."""
        return self.code != "other"


LANGUAGES = {
    language.code: language
    for language in (
        Language("en", "English", _LATIN, "éèïñêöôüâçáàûíóë", english_apostrophes=True, capitalised_words=("I",)),
        Language("ca", "Catalan", "abcçdefghijklmnopqrstuvwxyz", "àèéíïòóúüŀ"),
        Language("cs", "Czech", "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž", "", "aáeéěiíoóuúůyý", _CENTRAL),
        Language("da", "Danish", _LATIN + "æøå", "é", "aeiouyæøå"),
        Language("de", "German", "aäbcdefghijklmnoöpqrstuüvwxyz", "ßé", "aeiouäöü", capital_marks_name=False),
        Language("el", "Greek", "αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊϋΐΰ", "αεηιουω", ("cp1253", "iso8859-7"), ("ςσ",)),
        Language("es", "Spanish", "abcdefghijklmnñopqrstuvwxyz", "íóáéúü"),
        Language("fi", "Finnish", _LATIN + "åäö", "šžé", "aeiouyåäö"),
        Language("fr", "French", _LATIN, "éèâîêçûôïàëùœüæ", "aeiouy"),
        Language("he", "Hebrew", "אבגדהוזחטיכלמנסעפצקרשת", "", "אהוי", ("cp1255",), ("ךכ", "םמ", "ןנ", "ףפ", "ץצ")),
        Language("it", "Italian", _LATIN, "àòìèéù"),
        Language("nb", "Norwegian", _LATIN + "æøå", "éèêóòô", "aeiouyæøå"),
        Language("nl", "Dutch", _LATIN, "ëïéèöüêĳ"),
        Language("pl", "Polish", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", "", "aeiouyąęó", _CENTRAL),
        Language("pt", "Portuguese", _LATIN, "áãçíéóêõúâôà"),
        Language("ru", "Russian", "абвгдежзийклмнопрстуфхцчшщъыьэюя", "ё", "аеиоуыэюя", _CYRILLIC),
        Language("sv", "Swedish", _LATIN + "åäö", "é", "aeiouyåäö"),
        Language("tr", "Turkish", "abcçdefgğhıijklmnoöpqrsştuüvwxyz", "âîû", "aeiouıöü", _TURKISH, dotless_i=True),
        Language("uk", "Ukrainian", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "", "аеєиіїоуюя", ("cp1251", "koi8-u")),
        Language("other", "another language", "", legacy_encodings=("cp1252",)),
    )
}  # fmt: skip
ENGLISH = LANGUAGES["en"]
_ALIASES = {"no": "nb", "nn": "nb", "und": "other"}


def language_named(code: str) -> Language:
    """The language for a code such as `de`, `DE` or `pt-BR`."""
    short = code.lower().replace("_", "-").partition("-")[0]
    if language := LANGUAGES.get(_ALIASES.get(short, short)):
        return language
    template = "There is no language {typed:quoted}; choose one of {known:or}."
    raise InputError.of("bad_language", template, "language", typed=code, known=list(LANGUAGES))
