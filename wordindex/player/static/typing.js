// A box for one letter, whatever the keyboard.

// Its attributes. `typed` is given each text once, with the box. It is empty if the box was cleared.
// An accent, or a phone's keyboard, composes its text in several steps, of which only the end counts.
export function letterBox(typed) {
  return {
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    input: ({ target, data, inputType, isComposing }) =>
      isComposing || /Composition/.test(inputType) || typed(data ?? target.value, target),
    compositionend: ({ data, target }) => typed(data || " ", target),
  };
}
