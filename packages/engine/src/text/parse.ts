import { makeGrid } from "../map/grid.ts";
import type { Layout, Plot, Terrain } from "../map/land.ts";
import { expectValue } from "../records.ts";
import { accept, type Result, refuse } from "../result.ts";
import { CELL_WIDTH } from "./print.ts";

export interface TextMap {
  title: string | null;
  layout: Layout;
}

const GROUND: Record<string, Terrain> = {
  ".": "grassland",
  "|": "forest",
  "^": "mountain",
  F: "grassland",
  S: "grassland",
  X: "grassland",
};

/** Reads a text map, or says on which line and column it went wrong. */
export function parseTextMap(text: string): Result<TextMap> {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const titled = !lines[0]?.startsWith("F  ");
  const rows = lines.slice(titled ? 1 : 0);
  const cols = Math.ceil((rows[0]?.trimEnd().length ?? 0) / CELL_WIDTH);
  if (cols === 0) return refuse("bad-map", "The map has no rows.");

  const plots: Plot[] = [];
  for (const [row, line] of rows.entries()) {
    for (let col = 0; col < cols; col++) {
      const [ground = "", depot, river] = line.slice(col * CELL_WIDTH, (col + 1) * CELL_WIDTH);
      const terrain = GROUND[ground];
      if (!terrain) {
        const place = `Line ${row + (titled ? 2 : 1)}, column ${col * CELL_WIDTH + 1}`;
        return refuse("bad-map", `${place}: expected one of . | ^ F S X.`);
      }
      plots.push({ terrain, depot: depot === "d" || ground === "S", river: river === "~" });
    }
  }
  const layout = makeGrid({ rows: rows.length, cols }, ({ row, col }) =>
    expectValue(plots[row * cols + col], "plot"),
  );
  return accept({ title: titled ? (lines[0] ?? null) : null, layout });
}
