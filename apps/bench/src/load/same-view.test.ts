import { projectRace } from "@oxbow/engine";
import { expect, test } from "vitest";
import { FOUR_ON_CLASSIC, record } from "./recording.ts";
import { assertSameView } from "./same-view.ts";

const { states } = record({ ...FOUR_ON_CLASSIC, seed: "same" });
const view = projectRace(states[2], "m1");

test("a view is the same after the wire, beside a room's own fields", () => {
  const held = { ...JSON.parse(JSON.stringify(view)), code: "ABCDE" };
  expect(() => assertSameView(held, view)).not.toThrow();
});

test("a stale view, a lifted fog and a cent's difference are all caught", () => {
  const richer = structuredClone(view);
  richer.wagons.m1.money += 1;
  const unfogged = { ...view, map: projectRace(states[2], null).map };
  for (const held of [projectRace(states[1], "m1"), unfogged, richer]) {
    expect(() => assertSameView(held, view)).toThrow();
  }
});
