import { clamp, ease, gap, type Point, TURN } from "../../art/geometry.ts";
import { clouds } from "../../art/noise.ts";
import { cssOf, type Rgb } from "../../art/paper.ts";
import { polyline } from "../../art/pen.ts";
import { type Sheet, toScreen } from "../camera.ts";
import type { Frame } from "../painter.ts";
import type { Transition } from "../tiles.ts";

/** More newly seen squares than this, as on changing whose fog is shown, simply fade in. */
const MOST_PEELED = 60;
/** Each coat's opacity, and how far past the last square in sight each begins. */
const FADE = 0.09;
const COATS = [0.5, 0.65, 0.8];

/** Fresh paint spreads from each newly seen square, those nearest `from` first. */
export function peel(
  frame: Frame,
  squares: Point[],
  from: Point | undefined,
  progress: number,
): Transition {
  const { ctx, camera, ratio } = frame;
  const peeled = from && squares.length <= MOST_PEELED ? squares : [];
  const gaps = peeled.map((square) => gap(square, from ?? square));
  const nearest = Math.min(...gaps);
  const spread = Math.max(1, Math.max(...gaps) - nearest);
  const blots = (lead: number): Path2D => {
    const path = new Path2D();
    for (const [index, square] of peeled.entries()) {
      const delay = (((gaps[index] ?? 0) - nearest) / spread) * 0.6;
      const radius = ease(progress * 1.6 - delay + lead) * 1.1;
      const rim = Array.from({ length: 20 }, (_, step) => {
        const [right, down] = [Math.cos((step / 20) * TURN), Math.sin((step / 20) * TURN)];
        const out = radius * (1 + clouds(square.x + right, square.y + down));
        const { x, y } = toScreen(camera, { x: square.x + right * out, y: square.y + down * out });
        return { x: x * ratio, y: y * ratio };
      });
      polyline(rim, path);
    }
    return path;
  };
  return (put) => {
    for (const lead of peeled.length > 0 ? [0.15, 0] : []) {
      ctx.save();
      ctx.clip(blots(lead));
      ctx.globalAlpha = lead ? 0.45 : 1;
      put();
      ctx.restore();
    }
    ctx.globalAlpha = peeled.length > 0 ? clamp(progress * 4 - 3) : clamp(progress * 2.5);
    if (ctx.globalAlpha > 0) put();
  };
}

/** Pales all that lies beyond sight of a point, in thin coats that make a soft edge. */
export function fadeBeyond(
  frame: Frame,
  sheet: Sheet,
  centre: Point,
  sight: number,
  paper: Rgb,
): void {
  const { ctx, camera, ratio } = frame;
  const { x, y } = toScreen(camera, centre);
  const onPixel = (length: number): number => Math.round(length * ratio) / ratio;
  const outer = (sight + Math.max(...COATS)) * camera.size;
  const [left, top, side] = [onPixel(x - outer), onPixel(y - outer), onPixel(2 * outer)];
  ctx.save();
  ctx.beginPath();
  ctx.rect(
    camera.x,
    camera.y,
    onPixel(sheet.cols * camera.size),
    onPixel(sheet.rows * camera.size),
  );
  ctx.clip();
  // Far from the edge the coats are laid as one, which is much the quicker.
  ctx.fillStyle = cssOf(paper, 1 - (1 - FADE) ** COATS.length);
  ctx.fillRect(0, 0, frame.width, Math.max(0, top));
  ctx.fillRect(0, top + side, frame.width, Math.max(0, frame.height - top - side));
  ctx.fillRect(0, top, Math.max(0, left), side);
  ctx.fillRect(left + side, top, Math.max(0, frame.width - left - side), side);
  ctx.fillStyle = cssOf(paper, FADE);
  for (const beyond of COATS) {
    const reach = (sight + beyond) * camera.size - 1;
    ctx.beginPath();
    ctx.rect(left, top, side, side);
    ctx.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, beyond * camera.size);
    ctx.fill("evenodd");
  }
  ctx.restore();
}
