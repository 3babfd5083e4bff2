import { type Box, boxAround, clamp, mix, type Point } from "../../art/geometry.ts";
import { cssOf, type Rgb } from "../../art/paper.ts";
import { type Sheet, toScreen } from "../camera.ts";
import type { Frame } from "../painter.ts";

/** A thin coat of one colour. */
export interface Glaze {
  colour: Rgb;
  opacity: number;
}

/** How far a wagon sees, in squares, and the paper that all else on the sheet fades into. */
export interface Sight {
  centre: Point;
  range: number;
  sheet: Sheet;
  paper: Rgb;
}

/** Each coat's opacity, and how far past the last square in sight each begins. */
const FADE = 0.09;
const COATS = [0.5, 0.65, 0.8];
const CORNERS = [
  ["left", "top", 1, 1],
  ["right", "top", -1, 1],
  ["left", "bottom", 1, -1],
  ["right", "bottom", -1, -1],
] as const;

/**
 * Tints the map, and pales all beyond sight in thin coats that make a soft edge. A pass over the
 * canvas is dear, so away from that edge the coats and the tint are mixed and laid as one.
 */
export function drawVeil(frame: Frame, tint: Glaze, sight?: Sight): void {
  const { ctx, camera, ratio, width, height } = frame;
  const onPixel = (length: number): number => Math.round(length * ratio) / ratio;
  const onCanvas = ({ left, top, right, bottom }: Box): Box => {
    const from = toScreen(camera, { x: left, y: top });
    const to = toScreen(camera, { x: right, y: bottom });
    const [x, y] = [onPixel(from.x), onPixel(from.y)];
    return { left: x, top: y, right: onPixel(to.x), bottom: onPixel(to.y) };
  };
  /** Fills a box, but for a hole in it. */
  const fill = ({ colour, opacity }: Glaze, box: Box, hole?: Box): void => {
    if (opacity === 0) return;
    ctx.fillStyle = cssOf(colour, opacity);
    const { left, top, right, bottom } = within(box, hole ?? boxAround({ x: 0, y: 0 }, 0));
    ctx.fillRect(box.left, box.top, box.right - box.left, top - box.top);
    ctx.fillRect(box.left, bottom, box.right - box.left, box.bottom - bottom);
    ctx.fillRect(box.left, top, left - box.left, bottom - top);
    ctx.fillRect(right, top, box.right - right, bottom - top);
  };
  const canvas = { left: 0, top: 0, right: onPixel(width), bottom: onPixel(height) };
  if (!sight) {
    fill(tint, canvas);
    return;
  }

  const { centre, range, paper } = sight;
  const { cols, rows } = sight.sheet;
  const sheet = within(canvas, onCanvas({ left: 0, top: 0, right: cols, bottom: rows }));
  const near = within(sheet, onCanvas(boxAround(centre, range + Math.max(...COATS))));
  const faded = { colour: paper, opacity: 1 - (1 - FADE) ** COATS.length };
  fill(tint, canvas, sheet);
  fill(blend(faded, tint), sheet, near);

  ctx.save();
  ctx.beginPath();
  ctx.rect(near.left, near.top, near.right - near.left, near.bottom - near.top);
  ctx.clip();
  for (const beyond of COATS) {
    const clear = onCanvas(boxAround(centre, range + beyond));
    fill({ colour: paper, opacity: FADE }, near, clear);
    ctx.fillStyle = cssOf(paper, FADE);
    const radius = beyond * camera.size;
    for (const [side, end, right, down] of CORNERS) {
      const [x, y] = [clear[side], clear[end]];
      ctx.beginPath();
      ctx.moveTo(x, y);
      ctx.lineTo(x + right * radius, y);
      ctx.arcTo(x, y, x, y + down * radius, radius);
      ctx.fill();
    }
  }
  ctx.restore();
  fill(tint, near);
}

/** The one coat that looks like two. */
export function blend(under: Glaze, over: Glaze): Glaze {
  const opacity = 1 - (1 - under.opacity) * (1 - over.opacity);
  const channel = (index: 0 | 1 | 2): number =>
    mix(under.colour[index], over.colour[index], over.opacity / opacity);
  return { colour: [channel(0), channel(1), channel(2)], opacity };
}

function within({ left, top, right, bottom }: Box, box: Box): Box {
  return {
    left: clamp(box.left, left, right),
    top: clamp(box.top, top, bottom),
    right: clamp(box.right, left, right),
    bottom: clamp(box.bottom, top, bottom),
  };
}
