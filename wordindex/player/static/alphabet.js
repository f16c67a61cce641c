// Python's tables of what each typed character is played as, and how each letter is shown.

export class Alphabet {
  constructor({ folds, cased, language, direction }) {
    Object.assign(this, { folds, cased, direction });
    this.attributes = { lang: language, dir: direction };
  }

  // The letters that some text is played as. Anything else in it is dropped.
  letters(text) {
    return [...text.normalize("NFC")].flatMap((typed) => [...(this.folds[typed] ?? "")]);
  }

  // The first character that is neither a letter of the game nor a mark that a word may have.
  stray(text) {
    return [...text.normalize("NFC")].find((typed) => !this.folds[typed] && !/[\s'’\p{Pd}\p{M}]/u.test(typed));
  }

  shown(letters) {
    return [...letters].map((letter) => this.cased[letter] ?? letter).join("");
  }
}

// Those of the `wanted` letters that are left over when each of `available` has been used once.
export function lacking(wanted, available) {
  const left = [...available];
  return [...wanted].filter((letter) => !left.includes(letter) || !left.splice(left.indexOf(letter), 1));
}
