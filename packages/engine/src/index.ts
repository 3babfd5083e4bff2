// Running a race, in any scenario.

// The trail's content.
export type { Choice, Effect, EventId } from "./content/events.ts";
export * from "./content/kinds.ts";
export { SPACE_THEME } from "./content/space/theme.ts";
export { SPACE } from "./content/space/tuning.ts";
export type { Theme } from "./content/theme.ts";
export { THEMES } from "./content/themes/themes.ts";
export * as tuning from "./content/tuning.ts";

// Maps and words.
export { contains, type Grid, indexOf, positionOf, squareAt } from "./map/grid.ts";
export type { Depot, Grave, KnownMap, Layout, River, Square, Terrain } from "./map/land.ts";
export { distance, type Position, samePosition, withinSight } from "./map/position.ts";
export { cargoWorth } from "./market/inventory.ts";
export { costOf } from "./market/trade.ts";
export { type Random, randomFor } from "./random.ts";
export { accept, type Refusal, type Result, type RuleCode, refuse } from "./result.ts";
export { type Race, type RaceView, SCENARIO_IDS, type ScenarioId } from "./scenarios/registry.ts";
// Space Trader's costs and markets, from a view.
export { starIndexAt } from "./scenarios/space/chart.ts";
export { usualQuote } from "./scenarios/space/economy.ts";
export { type Flight, previewFlight } from "./scenarios/space/flight.ts";
export { offersFor, roomAboard, type SpaceOffer, shipWorth } from "./scenarios/space/hold.ts";
export type { Chart, PriceList, Ship, Shortage, Star } from "./scenarios/space/state.ts";
export { type ShipView, type SpaceView, shipIn } from "./scenarios/space/view.ts";
// The trail's costs and odds, from a view.
export { grazingYield, type Hunt, planHunt } from "./scenarios/trail/camp.ts";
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
export { groundCost, planRoute } from "./scenarios/trail/route.ts";
export { type Market, marketFor, type Offer } from "./scenarios/trail/shopping.ts";
export { appetiteOf, roomFor, type Speed, speedOf, weightOf } from "./scenarios/trail/speed.ts";
export { exactPosition, shareCovered, worthOf } from "./scenarios/trail/standings.ts";
export { DEFAULT_PROFESSION } from "./scenarios/trail/start.ts";
export type { Leg, Person, Situation, Wagon } from "./scenarios/trail/state.ts";
export { suggestLoad } from "./scenarios/trail/suggest.ts";
export { situationIn, type TrailView, type WagonView, wagonIn } from "./scenarios/trail/view.ts";
export { decodeText } from "./text/decode.ts";
export { parseTextMap, type TextMap } from "./text/parse.ts";
export { formatMoney, isolate } from "./text/words.ts";
export type { Order, OrderCommand, RaceCommand, Regimen, TradeCommand } from "./turn/commands.ts";
export {
  applyCommand,
  awaitedRacers,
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
  Placing,
  RaceFacts,
  Racer,
  RaceSetup,
  Status,
} from "./turn/scenario.ts";
