import type { Point } from "../art/geometry.ts";
import { blank, type Pen } from "../art/pen.ts";

export interface Place {
  col: number;
  row: number;
}

/** A block of tiles: the first's place, and how many there are across and down. */
export interface Block extends Place {
  cols: number;
  rows: number;
}

export interface Piece extends Place {
  picture: HTMLCanvasElement;
}

/** Where new pictures are coming in over old ones, in real pixels from the map's corner. */
export type Front = Path2D | "everywhere";

/** Each frame adds a coat this thick within the front, so a spreading one has a soft rim. */
const COAT = 0.3;

/**
 * Tiles laid side by side on one canvas, which is copied in half the time that they are one by one.
 * It wraps around both ways, so a pan only lays the tiles that come in, over those that have left.
 */
export class Mosaic {
  readonly #pen: Pen;
  readonly #side: number;
  readonly #cols: number;
  readonly #rows: number;
  readonly #slots: Piece[] = [];

  constructor({ cols, rows }: Block, side: number) {
    this.#pen = blank(cols * side, rows * side, true);
    this.#side = side;
    this.#cols = cols;
    this.#rows = rows;
  }

  fits({ cols, rows }: Block): boolean {
    return cols === this.#cols && rows === this.#rows;
  }

  /** With a front, a piece that replaces an older one of its place comes in by degrees. */
  lay(piece: Piece, front?: Front): void {
    const [pen, side] = [this.#pen, this.#side];
    const [col, row] = [wrap(piece.col, this.#cols), wrap(piece.row, this.#rows)];
    const old = this.#slots[row * this.#cols + col];
    if (old === piece) return;
    const gradual = front && old?.col === piece.col && old.row === piece.row;
    if (!gradual) this.#slots[row * this.#cols + col] = piece;
    pen.save();
    pen.globalAlpha = gradual ? COAT : 1;
    if (gradual && front !== "everywhere") {
      // Filling a shape with a picture takes half the time of clipping the picture to it.
      pen.beginPath();
      pen.rect(col * side, row * side, side, side);
      pen.clip();
      pen.translate((col - piece.col) * side, (row - piece.row) * side);
      pen.imageSmoothingEnabled = false;
      pen.fillStyle = pen.createPattern(piece.picture, "repeat") ?? "";
      pen.fill(front);
    } else pen.drawImage(piece.picture, col * side, row * side, side, side);
    pen.restore();
  }

  /** Covers a canvas on which the map's corner is at `origin`, in real pixels. */
  copyTo(pen: Pen, origin: Point): void {
    const { canvas } = this.#pen;
    const { width, height } = canvas;
    for (let y = -wrap(-origin.y, height); y < pen.canvas.height; y += height) {
      for (let x = -wrap(-origin.x, width); x < pen.canvas.width; x += width)
        pen.drawImage(canvas, x, y, width, height);
    }
  }
}

function wrap(value: number, length: number): number {
  return value - Math.floor(value / length) * length;
}
