import {
  accept,
  contains,
  type Position,
  previewOrder,
  type Result,
  refuse,
  samePosition,
  squareAt,
  type TrailView,
} from "@oxbow/engine";
import { folded } from "../../io/text.ts";
import { matching, unmatched } from "../../play/menu.ts";
import type { Seated } from "../kit.ts";
import { placesOn, type Scene, sceneOf } from "./wagon.ts";

const SQUARE = /^\(?(-?\d{1,9}) ?[, ] ?(-?\d{1,9})\)?$/;
const DIRECTION = /^(n|north|up|s|south|down)?[ -]?(w|west|left|e|east|right)?(?: ?([1-9]\d?))?$/;

/** Reads a direction, `row,col` or a known place's name. */
export function parseDestination(seated: Seated<TrailView>, typed: string): Result<Position> {
  const scene = sceneOf(seated);
  const { map, wagon } = scene;
  const found = locate(seated.view, scene, typed);
  if (!found.ok) return found;
  if (!contains(map, found.value)) {
    const extent = `rows run from 0 to ${map.rows - 1} and columns from 0 to ${map.cols - 1}`;
    return refuse("bad-destination", `That is off the map: ${extent}.`);
  }
  if (samePosition(found.value, wagon.at))
    return refuse("bad-destination", "You are already there.");
  return found;
}

function locate(view: TrailView, scene: Scene, typed: string): Result<Position> {
  const text = folded(typed);
  const [, row, col] = text.match(SQUARE) ?? [];
  if (row && col) return accept({ row: Number(row), col: Number(col) });

  const [, vertical, across, count] = text.match(DIRECTION) ?? [];
  if (vertical || across) {
    const step = {
      row: vertical ? (/^[nu]/.test(vertical) ? -1 : 1) : 0,
      col: across ? (/^[wl]/.test(across) ? -1 : 1) : 0,
    };
    return accept(count ? along(scene, step, Number(count)) : weekAlong(scene, step));
  }

  if (text === "finish") return accept(view.map.finish);
  const places = matching(placesOn(view), text);
  if (places[0] && places.length === 1) return accept(places[0].at);
  const hint = "is no place that you know. Try a direction such as nw, or a square such as 5,9";
  return refuse("bad-destination", unmatched(typed, places, hint));
}

function along({ wagon: { at } }: Scene, step: Position, count: number): Position {
  return { row: at.row + step.row * count, col: at.col + step.col * count };
}

/** Far enough to use the whole week, but no further than a depot or the map's edge. */
function weekAlong(scene: Scene, step: Position): Position {
  for (let count = 1; ; count++) {
    const to = along(scene, step, count);
    if (!contains(scene.map, along(scene, step, count + 1))) return to;
    const weeks = previewOrder(scene, { action: "travel", to }).route?.weeks ?? 1;
    if (weeks >= 1 || squareAt(scene.map, to)?.depot) return to;
  }
}
