import type { Game } from "../../core/game.ts";
import { act } from "./act.ts";
import { makeTextChart } from "./chart.ts";
import type { SpaceCommand } from "./commands.ts";
import { dropChosenWords, dropWordsFromView } from "./names.ts";
import { resolve } from "./resolve.ts";
import { type SpaceSetup, start } from "./start.ts";
import type { SpaceRace } from "./state.ts";
import { narrow, project, type SpaceView } from "./view.ts";

export const space: Game<SpaceSetup, SpaceRace, SpaceView, SpaceCommand> = {
  secrets: ["orders"] satisfies (keyof SpaceRace)[],
  start,
  act,
  resolve,
  dropChosenWords,
  dropWordsFromView,
  project,
  narrow,
  print: ({ chart }) => makeTextChart(chart),
};
