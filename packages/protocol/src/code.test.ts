import { expect, test } from "vitest";
import { parseRoomCode } from "./code.ts";

test.each([
  "CD7HJ",
  "cd7hj",
  " c d 7 h j\n",
  "CD7-HJ",
  "ｃｄ７ｈｊ",
  "\u200bCD7\u00a0HJ",
  "http://192.168.1.7:3000/r/CD7HJ",
  "example.org/trail/r/cd7hj/?watch=key#seat=token",
  "Come and race: https://example.org/r/CD7HJ.",
])("%j is the code CD7HJ", (typed) => {
  expect(parseRoomCode(typed)).toBe("CD7HJ");
});

test.each(["", "CD7H", "CD7HJK", "CD7H!", "https://example.org/", "/r/CD7HJK"])(
  "%j is no code",
  (typed) => {
    expect(parseRoomCode(typed)).toBeNull();
  },
);
