import {
  narrowView,
  type Position,
  positionOf,
  type Situation,
  samePosition,
  situationIn,
  squareAt,
  THEMES,
  type Theme,
  type TrailView,
} from "@oxbow/engine";
import type { Seated } from "../kit.ts";

export type Scene = Situation & { theme: Theme };

/** The wagon plans by what it has seen, so its previews do too, even when a cheat is shown more. */
export function sceneOf({ view, id }: Seated<TrailView>): Scene {
  const situation = situationIn(narrowView(view, [id]), id);
  if (!situation) throw new Error(`The view has no wagon for ${id}`);
  return { ...situation, theme: THEMES[view.theme] };
}

export function coordinates({ row, col }: Position): string {
  return `${row},${col}`;
}

/** The finish, then every depot and landmark on the viewer's map. */
export function placesOn({ map, theme }: TrailView): { name: string; at: Position }[] {
  const seen = map.squares.flatMap((square, index) => {
    const name = square?.depot?.name ?? square?.landmark;
    return name ? [{ name, at: positionOf(map, index) }] : [];
  });
  return [{ name: THEMES[theme].finish, at: map.finish }, ...seen];
}

/** Such as "Fort Hall (3,4)" or "forest (2,7)". */
export function describeSquare({ map, theme }: Scene, at: Position): string {
  const square = squareAt(map, at);
  const ground = square ? theme.terrain[square.terrain] : "unseen land";
  const name = square?.depot?.name ?? square?.landmark ?? square?.river?.name ?? ground;
  return `${samePosition(at, map.finish) ? theme.finish : name} (${coordinates(at)})`;
}
