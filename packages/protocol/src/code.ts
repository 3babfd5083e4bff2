/** No vowels, so no words, and none of the look-alikes 0/O/Q, 1/I/L, 2/Z, 5/S, 6/G, 8/B, U/V. */
export const CODE_ALPHABET = "CDFHJKMNPRTWX3479";
export const CODE_LENGTH = 5;

const CODE = new RegExp(`^[A-Z0-9]{${CODE_LENGTH}}$`);

/**
 * The code in what someone typed or pasted: in any case, spaced or hyphenated, or a whole link.
 * Null if there is nothing of a code's shape; whether the room exists is for the server to say.
 */
export function parseRoomCode(textOrLink: string): string | null {
  // Normalising turns the full-width letters of an East Asian keyboard into plain ones.
  const text = textOrLink.normalize("NFKC");
  const linked = [...text.matchAll(/\/r\/([a-z0-9]+)/gi)].at(-1)?.[1];
  const code = (linked ?? text).replace(/[\s\p{Pd}\p{Cf}]/gu, "").toUpperCase();
  return CODE.test(code) ? code : null;
}
