import { clamp, ease, gap, type Point, TURN } from "../../art/geometry.ts";
import { clouds } from "../../art/noise.ts";
import { cssOf, type Rgb } from "../../art/paper.ts";
import { polyline } from "../../art/pen.ts";
import { type Sheet, toScreen } from "../camera.ts";
import type { Frame } from "../painter.ts";
import type { Transition } from "../tiles.ts";

/** More newly seen squares than this, as on changing whose fog is shown, simply fade in. */
const MOST_PEELED = 60;
const FADE = 0.11;

/** Fresh paint spreads from each newly seen square, those nearest `from` first. */
export function peel(
  frame: Frame,
  squares: Point[],
  from: Point | undefined,
  progress: number,
): Transition {
  const { ctx, camera, ratio } = frame;
  const peeled = from && squares.length <= MOST_PEELED ? squares : [];
  const furthest = Math.max(1, ...peeled.map((square) => gap(square, from ?? square)));
  const blots = (lead: number): Path2D => {
    const path = new Path2D();
    for (const square of peeled) {
      const radius = ease(progress * 2 - gap(square, from ?? square) / furthest + lead) * 1.1;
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
  const { ctx, camera } = frame;
  const { x, y } = toScreen(camera, centre);
  ctx.save();
  ctx.beginPath();
  ctx.rect(camera.x, camera.y, sheet.cols * camera.size, sheet.rows * camera.size);
  ctx.clip();
  ctx.fillStyle = cssOf(paper, FADE);
  for (const beyond of [0.5, 0.65, 0.8]) {
    const reach = (sight + beyond) * camera.size;
    ctx.beginPath();
    ctx.rect(0, 0, frame.width, frame.height);
    ctx.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, beyond * camera.size);
    ctx.fill("evenodd");
  }
  ctx.restore();
}
