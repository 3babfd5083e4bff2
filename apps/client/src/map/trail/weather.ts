import type { Weather } from "@oxbow/engine";
import { diceFor } from "../../art/noise.ts";
import { type Pen, shape, stroke } from "../../art/pen.ts";
import type { Frame } from "../painter.ts";
import type { Stamp, Stamps } from "../stamps.ts";

interface Sky {
  tint: string;
  /** One of the marks strewn over the map, the pixels between them, and how far they fall in a turn. */
  mark(pen: Pen): void;
  spacing: number;
  drift: [number, number];
}

const rain = (pen: Pen): void => stroke(pen, "M0-12l-5 14M7-6L3 6M-7-4l-3 9", "#2f586880", 1);

const SKIES: Record<Weather, Sky | null> = {
  clear: null,
  heat: {
    tint: "#f08a1c12",
    mark: (pen) =>
      stroke(pen, "M-6 10q-4-5 0-10t0-10M1 12q-4-5 0-10t0-10M8 9q-4-4 0-9", "#b9541a60", 1.1),
    spacing: 170,
    drift: [0, -40],
  },
  rain: { tint: "#3f74ac0c", mark: rain, spacing: 110, drift: [-110, 300] },
  storm: { tint: "#2a4a8c14", mark: rain, spacing: 76, drift: [-170, 460] },
  cold: {
    tint: "#a9c8ea2e",
    mark: (pen) =>
      stroke(pen, "M-22 0H8c9 0 9-10 2-10q-4 1-3 4M-14 5h28c8 0 8 9 2 9", "#3f658a70", 1.1),
    spacing: 190,
    drift: [140, 0],
  },
  snow: {
    tint: "#e6f0ff2c",
    mark(pen) {
      const flake = "M0-5V5M-4.3-2.500l8.6 5M-4.3 2.500l8.6-5M15 11v.1M-13 14v.1";
      shape(pen, flake, "", "#5a789660", 3.2);
      stroke(pen, flake, "#fff", 1.7);
    },
    spacing: 88,
    drift: [-30, 110],
  },
};

/** Weather lies still on the map, and blows across it only while wagons roll. `turns` counts with fractions. */
export function drawWeather(frame: Frame, stamps: Stamps, weather: Weather, turns: number): void {
  const sky = SKIES[weather];
  if (!sky) return;
  const { ctx, width, height, ratio } = frame;
  const { tint, mark, spacing, drift } = sky;
  ctx.fillStyle = tint;
  ctx.fillRect(0, 0, width, height);
  const stamp: Stamp = {
    key: weather,
    box: { left: -24, top: -14, right: 24, bottom: 18 },
    draw: mark,
  };
  const [shiftX, shiftY] = [drift[0] * turns, drift[1] * turns];
  for (let row = Math.floor(-shiftY / spacing) - 1; row * spacing + shiftY < height; row++) {
    for (let col = Math.floor(-shiftX / spacing) - 1; col * spacing + shiftX < width; col++) {
      const dice = diceFor(row, col);
      const at = { x: (col + dice()) * spacing + shiftX, y: (row + dice()) * spacing + shiftY };
      stamps.press(ctx, stamp, at, 1, ratio);
    }
  }
}
