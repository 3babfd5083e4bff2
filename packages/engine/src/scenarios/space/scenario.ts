import type { Scenario } from "../../turn/scenario.ts";
import { act } from "./act.ts";
import { makeTextChart } from "./chart.ts";
import { dropChosenWords } from "./names.ts";
import { resolve } from "./resolve.ts";
import { start } from "./start.ts";
import type { SpaceRace } from "./state.ts";
import { narrow, project, type SpaceView } from "./view.ts";

export const space: Scenario<SpaceRace, SpaceView> = {
  start,
  act,
  resolve,
  dropChosenWords,
  project,
  narrow,
  print: ({ chart }) => makeTextChart(chart),
};
