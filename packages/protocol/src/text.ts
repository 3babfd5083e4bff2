/** Control characters, halves of a surrogate pair, and the marks that override a line's direction. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/** A person's text as one safe line, otherwise as typed; empty if nothing in it would show. */
export function cleanText(text: string): string {
  const line = text.replace(/\s/g, " ").replace(UNSAFE, "").replace(/ +/g, " ").trim();
  return INVISIBLE.test(line) ? "" : line;
}

/** Splits text into characters as a reader sees them: a flag or a family emoji is one. */
export function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

let segmenter: Intl.Segmenter | undefined;

/** The longest emoji take 15 UTF-16 units. More than this is marks stacked to make trouble. */
const MOST_UNITS_EACH = 16;

export function fitsLength(text: string, characters: number): boolean {
  if (text.length <= Math.min(characters, MOST_UNITS_EACH)) return true;
  if (text.length > characters * MOST_UNITS_EACH) return false;
  const graphemes = graphemesOf(text);
  return graphemes.length <= characters && graphemes.every((one) => one.length <= MOST_UNITS_EACH);
}
