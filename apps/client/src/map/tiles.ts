import { type Box, overlap } from "../art/geometry.ts";
import { blank, type Pen } from "../art/pen.ts";
import type { Frame } from "./painter.ts";

/** One tile's share of the map. Its pen works in squares, from the map's top left corner. */
export interface Patch extends Box {
  pen: Pen;
  /** A square's side, in CSS pixels and in real ones. */
  size: number;
  scale: number;
}

/** Shows a repainted tile over its old picture, by calling `put` under a clip or an opacity. */
export type Transition = (put: () => void) => void;

export interface Layer {
  paint(patch: Patch): void;
  /** Makes the layer opaque, and shows wherever it has no picture yet. */
  ground?: string;
  /** Lets a sparse layer do without tiles where it has nothing. */
  isEmpty?(box: Box): boolean;
}

interface Tile {
  col: number;
  row: number;
  picture: HTMLCanvasElement;
  stale: boolean;
  /** What it showed before the map last changed. */
  old?: HTMLCanvasElement;
}

/** The most tiles with no picture at all that a frame paints. */
const FILLS = 12;
/** How far tiles are stretched during a zoom before they are painted again. */
const MOST_STRETCH = 1.6;

/** A layer cached in tiles at the screen's own resolution. It keeps those in view and one ring more. */
export class Tiles {
  readonly #layer: Layer;
  #tiles = new Map<string, Tile>();
  #scale = 0;
  #side = 0;

  constructor(layer: Layer) {
    this.#layer = layer;
  }

  /** Marks the tiles that touch any of the boxes for repainting. */
  spoil(boxes: Box[]): void {
    for (const tile of this.#tiles.values()) {
      const box = this.#boxOf(tile);
      const touched = boxes.some((other) => overlap(box, other));
      tile.old = touched ? tile.picture : undefined;
      tile.stale ||= touched;
    }
  }

  /**
   * Returns whether any tile in view is still to be painted. `repaints` is how many this frame can
   * afford: a count and not a time, as a canvas puts off most of its work until it is copied.
   */
  draw(frame: Frame, repaints: number, transition?: Transition): boolean {
    const { ctx, camera, ratio } = frame;
    const first = this.#scale === 0;
    const stretch = (camera.size * ratio) / this.#scale;
    const tooFar = stretch > MOST_STRETCH || stretch < 1 / MOST_STRETCH;
    if (stretch !== 1 && (tooFar || !frame.zooming)) this.#rescale(frame);

    const places = this.#placesIn(frame);
    const unfinished = this.#refresh(places, ratio, first ? undefined : repaints);
    this.#dropBeyond(places);

    const shown = places.flatMap((place) => this.#tiles.get(keyOf(place)) ?? []);
    const step = (this.#side * camera.size * ratio) / this.#scale;
    const put = ({ col, row }: Tile, picture: HTMLCanvasElement): void => {
      const [x, y] = [camera.x * ratio + col * step, camera.y * ratio + row * step];
      const [left, top] = [Math.round(x), Math.round(y)];
      ctx.drawImage(picture, left, top, Math.round(x + step) - left, Math.round(y + step) - top);
    };
    ctx.save();
    ctx.resetTransform();
    if (this.#layer.ground && shown.length < places.length) wipe(ctx, this.#layer.ground);
    for (const tile of shown) {
      if (!transition) tile.old = undefined;
      put(tile, tile.old ?? tile.picture);
    }
    transition?.(() => {
      for (const tile of shown) if (tile.old) put(tile, tile.picture);
    });
    ctx.restore();
    return unfinished;
  }

  /** Paints a share of the tiles, or with no limit all, from the middle out. Are any left? */
  #refresh(places: Place[], ratio: number, repaints: number | undefined): boolean {
    const middle = (axis: keyof Place): number =>
      ((places[0]?.[axis] ?? 0) + (places.at(-1)?.[axis] ?? 0)) / 2;
    const remoteness = ({ col, row }: Place): number =>
      Math.hypot(col - middle("col"), row - middle("row"));
    const missing = places.filter(
      (place) => !this.#tiles.has(keyOf(place)) && !this.#layer.isEmpty?.(this.#boxOf(place)),
    );
    const stale = places.filter((place) => this.#tiles.get(keyOf(place))?.stale);
    const [queue, share] = missing.length > 0 ? [missing, FILLS] : [stale, repaints];
    const due = queue.sort((a, b) => remoteness(a) - remoteness(b)).slice(0, repaints && share);
    for (const place of due) {
      const { old } = this.#tiles.get(keyOf(place)) ?? {};
      this.#tiles.set(keyOf(place), {
        ...place,
        old,
        picture: this.#render(place, ratio),
        stale: false,
      });
    }
    return due.length < missing.length + stale.length;
  }

  /** Starts a new size with stretched copies of the last, so that nothing blinks. */
  #rescale(frame: Frame): void {
    const before = [...this.#tiles.values()].map((tile) => ({ ...tile, box: this.#boxOf(tile) }));
    this.#scale = frame.camera.size * frame.ratio;
    this.#side = frame.ratio < 2 ? 176 : 288;
    this.#tiles = new Map();
    for (const place of this.#placesIn(frame)) {
      const sources = before.filter(({ box }) => overlap(box, this.#boxOf(place)));
      if (sources.length === 0) continue;
      const pen = this.#penFor(place);
      for (const { picture, box } of sources) {
        const side = box.right - box.left + 1 / this.#scale;
        pen.drawImage(picture, box.left, box.top, side, side);
      }
      this.#tiles.set(keyOf(place), { ...place, picture: pen.canvas, stale: true });
    }
  }

  #render(place: Place, ratio: number): HTMLCanvasElement {
    const pen = this.#penFor(place);
    this.#layer.paint({
      ...this.#boxOf(place),
      pen,
      scale: this.#scale,
      size: this.#scale / ratio,
    });
    return pen.canvas;
  }

  #penFor({ col, row }: Place): Pen {
    const pen = blank(this.#side, this.#side, this.#layer.ground !== undefined);
    if (this.#layer.ground) wipe(pen, this.#layer.ground);
    pen.setTransform(this.#scale, 0, 0, this.#scale, -col * this.#side, -row * this.#side);
    return pen;
  }

  #boxOf({ col, row }: Place): Box {
    const span = this.#side / this.#scale;
    return { left: col * span, top: row * span, right: (col + 1) * span, bottom: (row + 1) * span };
  }

  #placesIn({ camera, width, height }: Frame): Place[] {
    const step = (this.#side / this.#scale) * camera.size;
    const places: Place[] = [];
    for (let row = Math.floor(-camera.y / step); camera.y + row * step < height + 1; row++) {
      for (let col = Math.floor(-camera.x / step); camera.x + col * step < width + 1; col++) {
        places.push({ col, row });
      }
    }
    return places;
  }

  #dropBeyond(places: Place[]): void {
    const [first, last] = [places[0], places.at(-1)];
    if (!first || !last) return;
    for (const [key, { col, row }] of this.#tiles) {
      if (Math.max(first.col - col, col - last.col, first.row - row, row - last.row) > 1)
        this.#tiles.delete(key);
    }
  }
}

type Place = Pick<Tile, "col" | "row">;

function wipe(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

function keyOf({ col, row }: Place): string {
  return `${col},${row}`;
}

/** Draws in a patch's real pixels, still from the map's corner: for stamps, patterns and lettering. */
export function inPixels({ pen, scale, left, top }: Patch, draw: () => void): void {
  pen.save();
  pen.setTransform(1, 0, 0, 1, -Math.round(left * scale), -Math.round(top * scale));
  draw();
  pen.restore();
}
