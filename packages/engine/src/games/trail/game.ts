import type { Game } from "../../core/game.ts";
import { act } from "./act.ts";
import type { TrailCommand } from "./commands.ts";
import { addLatecomer } from "./latecomer.ts";
import { makeTextMap } from "./map/text/print.ts";
import { dropChosenWords, dropWordsFromView } from "./names.ts";
import { narrow } from "./narrow.ts";
import { start, type TrailSetup } from "./start.ts";
import type { TrailRace } from "./state.ts";
import { project, type TrailView } from "./view.ts";
import { resolve } from "./week/resolve.ts";

function print({ title, map, wagons }: TrailView, racerId: string | null): string {
  const marked = Object.entries(wagons).filter(([id]) => racerId === null || id === racerId);
  return makeTextMap(
    title,
    map,
    marked.map(([, { at }]) => at),
  );
}

export const trail: Game<TrailSetup, TrailRace, TrailView, TrailCommand> = {
  secrets: ["orders", "regimens", "picks", "attempts"] satisfies (keyof TrailRace)[],
  start,
  addRacer: addLatecomer,
  act,
  resolve,
  dropChosenWords,
  dropWordsFromView,
  project,
  narrow,
  print,
};
