"""Make en/soundalikes.txt from the tables of sequences and sounds: `python -m wordindex.derive.soundalikes`.

Each line has a word, and then each word that it is likeliest to be heard as, with the cost of the change.
"""

from wordindex import data
from wordindex.ranking.hearing import other_hearings
from wordindex.ranking.phrasing import step, tokens_for
from wordindex.ranking.sequences import UNKNOWN_TOKEN, english, letters_of_token

_KEPT = 3  # More did not rank Jumbles better.
_SHORTEST = 3
_RAREST = 600  # About once in a million words. Readers would not know a rarer one.


def soundalikes_of(word: str) -> list[str]:
    hearings = [hearing for hearing in other_hearings((word,)) if len(hearing.tokens) == 1]
    return [f"{letters_of_token(english().spellings[token])}:{change}" for change, (token,) in hearings[:_KEPT]]


if __name__ == "__main__":
    words = sorted({letters_of_token(spelling) for spelling in english().spellings})
    known = [
        word
        for word in words
        if word.isalpha()
        and len(word) >= _SHORTEST
        and step(UNKNOWN_TOKEN, UNKNOWN_TOKEN, tokens_for(word)[0]) <= _RAREST
    ]
    lines = (" ".join([word, *others]) for word in known if (others := soundalikes_of(word)))
    data.SOUNDALIKES.write_bytes("".join(f"{line}\n" for line in lines).encode())
