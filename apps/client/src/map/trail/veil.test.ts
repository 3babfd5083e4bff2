import { expect, test } from "vitest";
import { mix } from "../../art/geometry.ts";
import { blend } from "./veil.ts";

const over = (ground, { colour, opacity }) =>
  ground.map((level, channel) => mix(level, colour[channel], opacity));

test.each([0, 0.08, 1])("two coats blended look as they do one on the other (%d)", (opacity) => {
  const ground = [20, 130, 250];
  const fade = { colour: [238, 224, 190], opacity: 0.25 };
  const tint = { colour: [42, 74, 140], opacity };
  const layered = over(over(ground, fade), tint);
  expect(over(ground, blend(fade, tint))).toEqual(layered.map((level) => expect.closeTo(level)));
});
