import { makeTextMap } from "../../text/print.ts";
import type { Scenario } from "../../turn/scenario.ts";
import { act } from "./act.ts";
import { dropChosenWords } from "./names.ts";
import { resolve } from "./resolve.ts";
import { start } from "./start.ts";
import type { TrailRace } from "./state.ts";
import { narrow, project, type TrailView } from "./view.ts";

function print({ title, map, wagons }: TrailView, racerId: string | null): string {
  const marked = Object.entries(wagons).filter(([id]) => racerId === null || id === racerId);
  return makeTextMap(
    title,
    map,
    marked.map(([, { at }]) => at),
  );
}

export const trail: Scenario<TrailRace, TrailView> = {
  start,
  act,
  resolve,
  dropChosenWords,
  project,
  narrow,
  print,
};
