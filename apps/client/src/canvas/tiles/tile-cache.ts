import type { Position } from "@oxbow/engine";
import { type Ctx, contextOf, offscreen } from "../../ui/art/draw.ts";
import { type Box, gap, overlap, type Point } from "../../ui/art/geometry.ts";
import { cssOf, type Tint } from "../../ui/art/paper.ts";
import { toMap } from "../camera.ts";
import type { Frame } from "../types.ts";
import { type Mask, Surface, type TileImage } from "./surface.ts";
import { type Block, blockInView, boxOf, slotIn, type Tile, type Tiling } from "./tile.ts";

export interface Layers {
  /** Covers the whole of a tile. */
  base(tile: Tile): void;
  /** What lies over the base and changes without it. It is painted on a clear canvas. */
  overlay?: { touches(box: Box): boolean; paint(tile: Tile): void };
  /** The colour that shows wherever nothing is painted yet. */
  background: string;
}

const LAYERS = ["base", "overlay"] as const;
type Layer = (typeof LAYERS)[number];

interface Entry extends Position {
  box: Box;
  /** Until there is a base, this is a placeholder: the background, or older tiles stretched. */
  image: TileImage;
  base?: HTMLCanvasElement;
  /** The lowest layer that is out of date. */
  stale?: Layer;
}

/** How long a frame goes on starting tiles: as a rule, and when the player would see the wait. */
const IDLE_BUDGET_MS = 0.7;
const URGENT_BUDGET_MS = 12;
/** A frame this soon after the last is part of a motion. */
const MOTION_GAP_MS = 100;
/** How far tiles are stretched during a zoom before they are painted again. */
const MAX_STRETCH = 1.6;

/** The map cached in tiles at the screen's own resolution: those in view, and a ring more. */
export class TileCache {
  readonly #layers: Layers;
  readonly #background = offscreen(1);
  readonly #flusher = offscreen(1);
  /** Canvases to reuse, as new ones are slow to make. */
  #pool: HTMLCanvasElement[] = [];
  #entries: Entry[] = [];
  #tiling: Tiling = { size: 0, scale: 0, side: 0 };
  #surface: Surface | undefined;
  /** Whether the base has changed since the last frame, which ends any fade under way. */
  #baseChanged = false;
  #drawnAt = Number.NEGATIVE_INFINITY;

  constructor(layers: Layers) {
    this.#layers = layers;
    this.#background.fillStyle = layers.background;
    this.#background.fillRect(0, 0, 1, 1);
  }

  /** Marks a layer for repainting in the tiles that touch any of the boxes. */
  invalidate(layer: Layer, boxes: Box[]): void {
    this.#baseChanged ||= layer === "base";
    for (const entry of this.#entries) {
      if (entry.stale !== "base" && boxes.some((box) => overlap(entry.box, box)))
        entry.stale = layer;
    }
  }

  /** Covers the canvas. Returns the lowest layer that is still to be painted in view, if any. */
  draw(frame: Frame, mask?: Mask, tint?: Tint): Layer | undefined {
    const { ctx, camera, ratio } = frame;
    const first = this.#entries.length === 0;
    this.#followZoom(frame);
    if (this.#baseChanged)
      for (const { base, image } of this.#entries) if (base) this.#surface?.put(image);
    this.#baseChanged = false;
    const { scale, side } = this.#tiling;
    const block = blockInView(this.#tiling, frame);
    this.#cover(block);

    const view = boxInView(frame);
    const shown = this.#entries.filter(({ box }) => overlap(box, view));
    // A mask hides the wait for new land, unless it is the whole view that changes.
    const hidden = mask !== undefined && mask !== "everywhere";
    const urgent = shown.filter(({ base, stale }) => !base || (stale === "base" && !hidden));
    // A lone frame answers a tap, and should not wait for tiles that are out of view.
    const inMotion = frame.now - this.#drawnAt < MOTION_GAP_MS;
    this.#drawnAt = frame.now;
    if (urgent.length === 0) this.#repaint(inMotion ? this.#entries : shown, view, IDLE_BUDGET_MS);
    else this.#repaint(urgent, view, first ? Number.POSITIVE_INFINITY : URGENT_BUDGET_MS);

    const origin = { x: Math.round(camera.x * ratio), y: Math.round(camera.y * ratio) };
    const stretch = (camera.size * ratio) / scale;
    ctx.save();
    ctx.resetTransform();
    if (stretch === 1) {
      const surface = this.#surface?.fits(block) ? this.#surface : new Surface(block, side);
      this.#surface = surface;
      surface.setTint(tint);
      if (!shown.every((entry) => surface.holds(entry))) surface.moveTo(block);
      for (const { image } of shown) surface.put(image, mask);
      surface.copyTo(ctx, origin);
    } else {
      this.#surface = undefined;
      drawStretched(ctx, shown, origin, side * stretch, tint);
    }
    ctx.restore();
    return LAYERS.find((layer) => shown.some(({ stale }) => stale === layer));
  }

  /** Cuts new tiles for a new zoom. They start as the old ones stretched, so that nothing blinks. */
  #followZoom(frame: Frame): void {
    const { camera, ratio, zooming } = frame;
    const stretch = (camera.size * ratio) / this.#tiling.scale;
    if (stretch === 1 || (zooming && stretch < MAX_STRETCH && stretch > 1 / MAX_STRETCH)) return;

    const [before, view] = [this.#entries, boxInView(frame)];
    // Tiles are small enough that a frame can paint one and not run late.
    this.#tiling = { size: camera.size, scale: camera.size * ratio, side: ratio < 2 ? 80 : 160 };
    this.#surface = undefined;
    this.#pool = [];
    this.#entries = [];
    this.#cover(blockInView(this.#tiling, frame));
    for (const entry of this.#entries.filter(({ box }) => overlap(box, view))) {
      const sources = before.filter(({ box }) => overlap(box, entry.box));
      if (sources.length === 0) continue;
      const canvas = this.#paint(entry, ({ ctx, scale, left, top, right }) => {
        ctx.drawImage(this.#background.canvas, left, top, right - left, right - left);
        for (const { image, box } of sources) {
          const side = box.right - box.left + 1 / scale;
          ctx.drawImage(image.canvas, box.left, box.top, side, side);
        }
      });
      entry.image = { ...entry.image, canvas };
    }
  }

  /** Drops the tiles outside a block, and adds those that it lacks. */
  #cover(block: Block): void {
    const { col, row, cols, rows } = block;
    const [first, last] = [this.#entries[0], this.#entries.at(-1)];
    const same = first?.col === col && last?.col === col + cols - 1;
    if (same && first.row === row && last.row === row + rows - 1) return;
    const kept: Entry[] = [];
    for (const entry of this.#entries) {
      const slot = slotIn(block, entry);
      if (slot !== undefined) kept[slot] = entry;
      else for (const canvas of new Set([entry.base, entry.image.canvas])) this.#recycle(canvas);
    }
    this.#entries = Array.from({ length: cols * rows }, (_, index) => {
      if (kept[index]) return kept[index];
      const at = { col: col + (index % cols), row: row + Math.floor(index / cols) };
      const image = { ...at, canvas: this.#background.canvas };
      return { ...at, box: boxOf(this.#tiling, at), image, stale: "base" };
    });
  }

  /** Paints stale tiles from the middle of the view outwards, until the budget is spent. */
  #repaint(entries: Entry[], view: Box, budgetMs: number): void {
    const deadline = performance.now() + budgetMs;
    const { base, overlay } = this.#layers;
    const middle = { x: view.left + view.right, y: view.top + view.bottom };
    const offCentre = ({ box }: Entry): number =>
      gap(middle, { x: box.left + box.right, y: box.top + box.bottom });
    const due = entries.filter(({ stale }) => stale).sort((a, b) => offCentre(a) - offCentre(b));
    for (const entry of due) {
      if (entry.image.canvas !== entry.base) this.#recycle(entry.image.canvas);
      if (!entry.base || entry.stale === "base") {
        this.#recycle(entry.base);
        entry.base = this.#paint(entry, base);
      }
      const canvas = overlay?.touches(entry.box)
        ? this.#paint(entry, (tile) => overlay.paint(tile), entry.base)
        : entry.base;
      entry.image = { ...entry.image, canvas };
      entry.stale = undefined;
      if (performance.now() > deadline) return;
    }
  }

  /** Paints on a clear canvas, so that `draw` can erase, and then puts `backing` behind it. */
  #paint(entry: Entry, draw: (tile: Tile) => void, backing?: HTMLCanvasElement): HTMLCanvasElement {
    const { side, scale } = this.#tiling;
    const spare = this.#pool.pop();
    const ctx = spare ? contextOf(spare) : offscreen(side);
    ctx.clearRect(0, 0, side, side);
    ctx.save();
    ctx.setTransform(scale, 0, 0, scale, -entry.col * side, -entry.row * side);
    draw({ ...entry.box, ...this.#tiling, ctx });
    ctx.resetTransform();
    ctx.globalCompositeOperation = "destination-over";
    if (backing) ctx.drawImage(backing, 0, 0);
    ctx.restore();
    // A canvas puts off its work until it is copied, which would hide that work from the budget.
    this.#flusher.drawImage(ctx.canvas, 0, 0);
    this.#flusher.clearRect(0, 0, 1, 1);
    return ctx.canvas;
  }

  #recycle(canvas: HTMLCanvasElement | undefined): void {
    if (canvas && canvas !== this.#background.canvas) this.#pool.push(canvas);
  }
}

/** Draws each tile `side` real pixels wide, as during a zoom. */
function drawStretched(ctx: Ctx, entries: Entry[], origin: Point, side: number, tint?: Tint): void {
  ctx.imageSmoothingEnabled = true;
  for (const { col, row, image } of entries) {
    const [x, y] = [origin.x + col * side, origin.y + row * side];
    const [left, top] = [Math.round(x), Math.round(y)];
    ctx.drawImage(image.canvas, left, top, Math.round(x + side) - left, Math.round(y + side) - top);
  }
  if (!tint) return;
  ctx.fillStyle = cssOf(tint.colour, tint.opacity);
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
}

/** What the canvas shows, in squares. */
function boxInView({ camera, width, height }: Frame): Box {
  const { x: left, y: top } = toMap(camera, { x: 0, y: 0 });
  const { x: right, y: bottom } = toMap(camera, { x: width, y: height });
  return { left, top, right, bottom };
}
