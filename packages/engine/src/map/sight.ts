import { indicesAround } from "./grid.ts";
import type { KnownMap, Land } from "./land.ts";
import type { Position } from "./position.ts";

export function unseenMap({ rows, cols, start, finish, squares }: Land): KnownMap {
  return { rows, cols, start, finish, squares: squares.map(() => null) };
}

/** Adds what lies within `sight` to a known map. With nothing new, the same map comes back. */
export function reveal(known: KnownMap, land: Land, from: Position, sight: number): KnownMap {
  const news = indicesAround(land, from, sight).filter(
    (i) => !sameData(known.squares[i], land.squares[i]),
  );
  if (news.length === 0) return known;
  const squares = known.squares.slice();
  for (const index of news) squares[index] = land.squares[index] ?? null;
  return { ...known, squares };
}

/** News makes a wagon plan again, so a race read back from storage must find no more of it. */
function sameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return false;
  return Object.keys({ ...one, ...other }).every((key) =>
    sameData(Reflect.get(one, key), Reflect.get(other, key)),
  );
}

const SQUARES_PER_DIGIT = 4;

/** Which squares are seen, four to a hexadecimal digit, the first square in the lowest bit. */
export function makeSeenMask({ squares }: KnownMap): string {
  const digits = new Array<number>(Math.ceil(squares.length / SQUARES_PER_DIGIT)).fill(0);
  squares.forEach((square, index) => {
    const place = Math.floor(index / SQUARES_PER_DIGIT);
    if (square) digits[place] = (digits[place] ?? 0) | (1 << (index % SQUARES_PER_DIGIT));
  });
  return digits.map((digit) => digit.toString(16)).join("");
}

export function isSeenInMask(mask: string, index: number): boolean {
  const digit = Number.parseInt(mask.charAt(Math.floor(index / SQUARES_PER_DIGIT)), 16);
  return (digit & (1 << (index % SQUARES_PER_DIGIT))) !== 0;
}
