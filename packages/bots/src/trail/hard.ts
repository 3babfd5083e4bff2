import {
  marketFor,
  promptFor,
  type RaceCommand,
  type Situation,
  situationIn,
  squareAt,
  THEMES,
  type TrailView,
  tuning,
} from "@oxbow/engine";
import { bestAnswer, worthOfRumour } from "./answers.ts";
import { FREE_HAND, type Habit } from "./habits.ts";
import { bestLoad, tradesBetween } from "./outfitting.ts";
import { outlook, worthOfCent } from "./outlook.ts";
import { costFrom, costsTo, depotsAhead, guessGround, waypoint } from "./wayfinding.ts";
import { bestOrder, type Journey } from "./week.ts";

/** Plans its route, pace, trade and risks, all by the weeks that it expects to need. */
export function hard(view: TrailView, racerId: string, habit: Habit = FREE_HAND): RaceCommand[] {
  const situation = situationIn(view, racerId);
  if (!situation) return [];
  const { turn } = view;
  const { wagon, map } = situation;
  const ground = guessGround(situation);
  const home = costsTo(situation, ground, map.finish);
  const left = costFrom(map, home, wagon.at) + unseenRivers(situation);

  const prompt = promptFor(THEMES[view.theme], wagon);
  if (prompt) return [{ type: "answer", turn, choice: bestAnswer(prompt, wagon, left, habit) }];

  const market = habit.trades ? marketFor(situation) : null;
  const price = market?.rumourPrice;
  if (
    price &&
    price <= wagon.money &&
    price * worthOfCent(left) < worthOfRumour(left) &&
    left > 6
  ) {
    return [{ type: "rumour", turn }];
  }
  const loaded =
    market && wagon.market ? bestLoad(wagon, market.depot, wagon.market, left, habit) : wagon;
  const trades = tradesBetween(wagon, loaded).map((trade) => ({
    type: "trade" as const,
    turn,
    ...trade,
  }));
  const ready = { ...situation, wagon: loaded };

  let journey: Journey = { to: waypoint(ready, home), left, resupply: 0, forecast: view.forecast };
  let bestSaving = 0;
  for (const stop of habit.trades ? depotsAhead(ready, ground, home) : []) {
    const extra = left - costFrom(map, home, wagon.at);
    const { saving, resupply } = worthOfStop(ready, { ...stop, extra, left }, habit);
    if (saving <= bestSaving) continue;
    bestSaving = saving;
    journey = {
      ...journey,
      to: waypoint(ready, stop.field),
      left: stop.there + stop.onward + extra,
      resupply,
    };
  }
  return [...trades, { type: "order", turn, ...bestOrder(ready, journey, habit) }];
}

/** The movement that rivers not yet seen will cost, by the map's usual number of them. */
function unseenRivers({ wagon, map }: Situation): number {
  const RIVER_MOVEMENT = 0.8;
  const left = Math.hypot(wagon.at.row - map.finish.row, wagon.at.col - map.finish.col);
  return (Math.max(0, left - 3) / tuning.MAP.squaresPerRiver) * RIVER_MOVEMENT;
}

/** Typical movement and strain for a week, to guess the state in which a wagon reaches a depot. */
const USUAL_SPEED = 1.8;
const USUAL_APPETITE = 1.3;
/** Stopping wastes a little of the week even with time kept in hand. */
const STOPPING_WEEKS = 0.05;

function worthOfStop(
  { wagon, map }: Situation,
  stop: ReturnType<typeof depotsAhead>[number] & { extra: number; left: number },
  habit: Habit,
): { saving: number; resupply: number } {
  const depot = squareAt(map, stop.at)?.depot;
  if (!depot) return { saving: 0, resupply: 0 };
  const feed = Math.max(
    0,
    Math.round(wagon.cargo.feed - stop.there * wagon.burnRate * USUAL_APPETITE),
  );
  const meals = Math.round(
    (stop.there / USUAL_SPEED) * tuning.PARTY.size * tuning.RATION.filling.food,
  );
  const arriving = {
    ...wagon,
    cargo: { ...wagon.cargo, feed, food: Math.max(0, wagon.cargo.food - meals) },
  };
  const onward = stop.onward + stop.extra;
  const leaving = bestLoad(arriving, depot, LIKELY_STOCK, onward, habit);
  const passingBy = outlook(arriving, Math.max(0, stop.left - stop.there), habit);
  return {
    saving: passingBy - outlook(leaving, onward, habit) - STOPPING_WEEKS,
    resupply: Math.max(0, leaving.cargo.feed - feed),
  };
}

const { GOOD, DEPOT } = tuning;
const LIKELY_STOCK = {
  money: DEPOT.cash,
  cargo: {
    oxen: GOOD.oxen.stock,
    feed: GOOD.feed.stock,
    food: GOOD.food.stock,
    ammunition: 0,
    parts: 1,
    medicine: 1,
    clothing: 2,
    wares: 0,
  },
};
