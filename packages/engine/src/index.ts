// What holds for every game. Each game's own exports are in `games/<name>/index.ts`.

export type { Placing, Racer } from "./core/game.ts";
export { contains, indexOf, indicesAround, positionOf, squareAt } from "./core/grid.ts";
export { cargoWorth } from "./core/inventory.ts";
export type { Journal, Note, NoteKind } from "./core/notes.ts";
export { distance, type Position, samePosition } from "./core/position.ts";
export { type Random, randomFor, shuffled } from "./core/random.ts";
export {
  accept,
  type Params,
  type Refusal,
  type Result,
  type RuleCode,
  refuse,
} from "./core/result.ts";
export { teamStandings } from "./core/teams.ts";
export { costOf, type Offer } from "./core/trade.ts";
export {
  GAME_IDS,
  type GameId,
  type Race,
  type RaceCommand,
  type RaceSetup,
  type RaceView,
} from "./games/index.ts";
export {
  addRacer,
  applyCommand,
  awaitedRacers,
  dropChosenWords,
  dropWordsFromView,
  looksTheSame,
  narrowView,
  printMap,
  projectRace,
  resolveTurn,
  startRace,
  takesLatecomers,
} from "./race.ts";
