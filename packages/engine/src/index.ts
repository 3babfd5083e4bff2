// Running a race, in any scenario.

export { type Random, randomFor } from "./random.ts";
export { accept, type Refusal, type Result, type RuleCode, refuse } from "./result.ts";
export { type Race, type RaceView, SCENARIO_IDS, type ScenarioId } from "./scenarios/registry.ts";
export type { Order, RaceCommand, Regimen } from "./turn/commands.ts";
export {
  applyCommand,
  awaitedRacers,
  dropChosenWords,
  narrowView,
  printMap,
  projectRace,
  resolveTurn,
  startRace,
} from "./turn/race.ts";
export type {
  Journal,
  Note,
  Outfit,
  Racer,
  RaceSetup,
} from "./turn/scenario.ts";

// Maps, goods and words.

export { contains, indexOf, positionOf, squareAt } from "./map/grid.ts";
export type { Depot, Grave, KnownMap, Layout, Square, Terrain } from "./map/land.ts";
export { distance, type Position, samePosition } from "./map/position.ts";
export { cargoWorth } from "./market/inventory.ts";
export { costOf } from "./market/trade.ts";
export { decodeText } from "./text/decode.ts";
export { parseTextMap } from "./text/parse.ts";
export { formatMoney, isolate } from "./text/words.ts";

// Space Trader: its content, and its costs and markets from a view.

export { SPACE_THEME } from "./content/space/theme.ts";
export { SPACE } from "./content/space/tuning.ts";
export { starIndexAt } from "./scenarios/space/chart.ts";
export { usualQuote } from "./scenarios/space/economy.ts";
export { type Flight, previewFlight } from "./scenarios/space/flight.ts";
export { offersFor, roomAboard, shipWorth } from "./scenarios/space/hold.ts";
export type { Chart, Ship, Star } from "./scenarios/space/state.ts";
export { type SpaceView, shipIn } from "./scenarios/space/view.ts";

// The trail: its content, and its costs and odds from a view. Tuning may change any number.

export type { Choice, Effect } from "./content/events.ts";
export {
  CHART_IDS,
  type ChartId,
  CROSSINGS,
  type CrossingMethod,
  FREIGHT,
  type Freight,
  GOODS,
  type Good,
  PACES,
  type Pace,
  PROFESSIONS,
  type Profession,
  QUARRIES,
  type Quarry,
  RATIONS,
  type Rations,
  SPACE_GOODS,
  type SpaceGood,
  THEME_IDS,
  type ThemeId,
  type Weather,
} from "./content/kinds.ts";
export type { Theme } from "./content/theme.ts";
export { THEMES } from "./content/themes/themes.ts";
export * as tuning from "./content/tuning.ts";
export { planHunt } from "./scenarios/trail/camp.ts";
export {
  type Crossing,
  type CrossingOption,
  expectedWeeks,
  planCrossing,
  riverEntered,
} from "./scenarios/trail/crossing.ts";
export { quoteAt } from "./scenarios/trail/depots.ts";
export { describeGoods } from "./scenarios/trail/describe.ts";
export { recoveryOdds } from "./scenarios/trail/health.ts";
export { illnessOdds, mealOf, survivors } from "./scenarios/trail/plan.ts";
export { type Preview, previewOrder, type RoutePreview } from "./scenarios/trail/preview.ts";
export { type ChoicePrompt, type EventPrompt, promptFor } from "./scenarios/trail/prompt.ts";
export { standingOrder } from "./scenarios/trail/resolve.ts";
export { groundCost } from "./scenarios/trail/route.ts";
export { marketFor, type Offer } from "./scenarios/trail/shopping.ts";
export { appetiteOf, roomFor, speedOf, speedUnderLoad, weightOf } from "./scenarios/trail/speed.ts";
export { exactPosition, shareCovered, worthOf } from "./scenarios/trail/standings.ts";
export { DEFAULT_PROFESSION, drawProfession } from "./scenarios/trail/start.ts";
export type { Person, Situation, Wagon } from "./scenarios/trail/state.ts";
export { suggestLoad } from "./scenarios/trail/suggest.ts";
export { situationIn, type TrailView, type WagonView, wagonIn } from "./scenarios/trail/view.ts";
