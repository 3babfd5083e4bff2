import { THEMES, type TrailView } from "@oxbow/engine";
import { TURN } from "../../art/geometry.ts";
import { font, letter, type Pen, placed, shape, stroke } from "../../art/pen.ts";
import { drawRose } from "../border.ts";
import type { Patch } from "../tiles.ts";

const SEPIA = "#7d6240";

/** What the engraver put on the blank sheet. Land is painted over it as it is seen. */
export function drawUnknown({ pen, size }: Patch, view: TrailView): void {
  const { rows, cols } = view.map;
  const unit = Math.min(rows, cols / 1.5) / 8;
  const rose = { x: cols - 1.9 * unit, y: 1.9 * unit };

  let rhumbs = "";
  for (let line = 0; line < 32; line++) {
    const [angle, length] = [(line / 32) * TURN, rows + cols];
    rhumbs += `M${rose.x} ${rose.y}l${Math.cos(angle) * length} ${Math.sin(angle) * length}`;
  }
  stroke(pen, rhumbs, `${SEPIA}1c`, 1 / size);
  drawRose(pen, rose, 1.2 * unit, SEPIA, "#f3e7c6");

  placed(pen, { x: cols / 2, y: rows / 2 }, unit / 100, () => {
    pen.font = font(38, true);
    [..."UNEXPLORED"].forEach((character, index) => {
      const along = index - 4.5;
      letter(
        pen,
        character,
        { x: along * 56 - 40, y: along * along * 2.2 - along * 14 - 50 },
        `${SEPIA}70`,
      );
    });
  });
  placed(pen, { x: 2.3 * unit, y: rows - 1.6 * unit }, unit / 100, () =>
    cartouche(pen, view, unit),
  );
}

function cartouche(pen: Pen, { title, theme }: TrailView, unit: number): void {
  const plate = (x: number, y: number): string =>
    `M${14 - x} ${-y}H${x - 14}q0 14 14 14V${y - 14}q-14 0-14 14H${14 - x}q0-14-14-14V${14 - y}q14 0 14-14z`;
  shape(pen, plate(175, 88), "#f6ecd0", SEPIA, 2.4);
  stroke(pen, plate(168, 81), SEPIA, 0.9);
  pen.font = font(19, true);
  letter(pen, "A Map of", { x: 0, y: -55 }, SEPIA);
  pen.font = font(40);
  pen.font = font(40 * Math.min(1, 300 / pen.measureText(title).width));
  letter(pen, title, { x: 0, y: -18 }, "#54402a");
  stroke(pen, "M-90 14h76M14 14h76M0 9l6 5-6 5-6-5z", SEPIA, 1.1);

  const { perSquare, units } = THEMES[theme].distance;
  const squares = Math.max(1, Math.round(unit * 2));
  const half = (squares * 50) / unit;
  stroke(pen, `M${-half} 34H${half}v6H${-half}z`, SEPIA, 1);
  shape(pen, `M${-half} 34h${half / 2}v6h${-half / 2}zM0 34h${half / 2}v6H0z`, SEPIA);
  pen.font = font(17, true);
  letter(pen, `${squares * perSquare} ${units}`, { x: 0, y: 58 }, SEPIA);
}
