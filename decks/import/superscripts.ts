const FORMS = {
  super: byPlainForm("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"),
  sub: byPlainForm("₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"),
};
const LONGEST = 20;

/**
 * Converts superscript or subscript text to Unicode's own characters, so that 10² does not become
 * 102.
 */
export function raised(text: string, position: string = ""): string {
  const forms = position.startsWith("sup") ? FORMS.super : position.startsWith("sub") && FORMS.sub;
  // An ordinal's ending, as in 1st, stays as ordinary letters.
  if (!forms || text.length > LONGEST || /\p{L}{2}/u.test(text)) return text;
  const small = [...text].map((letter) => letter.trim() ? forms.get(letter) : letter);
  return small.every(Boolean) ? small.join("") : text;
}

function byPlainForm(letters: string): Map<string, string> {
  const forms = new Map([...letters].map((letter) => [letter.normalize("NFKC"), letter]));
  return forms.set("-", forms.get("−")!);
}
