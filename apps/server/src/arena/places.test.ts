import { resolve } from "node:path";
import { expect, test } from "vitest";
import { placeOfProfile } from "./places.ts";

const BOT = resolve("/bots/bot.ts");
const ARENA = resolve("/bots/node_modules/oxbow/arena-worker.js");

let lastId = 0;

/** A function that starts at line 1, with its own samples by line, and then all that it calls. */
function call(url, ticksByLine, ...callees) {
  const positionTicks = Object.entries(ticksByLine).map(([line, ticks]) => ({
    line: Number(line),
    ticks,
  }));
  const node = {
    id: ++lastId,
    callFrame: { url, lineNumber: 0 },
    hitCount: positionTicks.reduce((sum, { ticks }) => sum + ticks, 0),
    children: callees.map(([{ id }]) => id),
    positionTicks,
  };
  return [node, ...callees.flat()];
}

test.each([
  ["the arena is credited with most of it", [call(ARENA, { 253: 50 }, call(BOT, { 5: 36 }))]],
  ["its caller is credited with most of it", [call(BOT, { 9: 50 }, call(BOT, { 5: 36 }))]],
  ["the collector takes most of the time", [call(BOT, { 4: 2, 5: 20 }), call("", { 0: 150 })]],
  ["it calls a quick helper", [call(BOT, { 5: 95 }, call(BOT, { 12: 5 }))]],
  ["it calls the library", [call(BOT, { 5: 2 }, call(ARENA, { 80: 150 }))]],
])("a loop's line is found when %s", (_, calls) => {
  expect(placeOfProfile(call("", {}, ...calls))).toEqual({ file: BOT, line: 5 });
});

test("no line is given when no sample was in the policy", () => {
  expect(placeOfProfile(call("", {}, call(ARENA, { 253: 50 })))).toBeUndefined();
});
