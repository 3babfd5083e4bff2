// Browsers and Node both have it; the engine's types assume neither.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** A file's text: UTF-16 if a byte-order mark says so, as Notepad's does, and otherwise UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
