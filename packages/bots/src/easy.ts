import {
  mealOf,
  type RaceCommand,
  situationIn,
  suggestLoad,
  survivors,
  type TrailView,
  tuning,
} from "@oxbow/engine";

/** An honest newcomer: heads straight for the finish, and reacts only when trouble has come. */
export function easy(view: TrailView, racerId: string): RaceCommand[] {
  const situation = situationIn(view, racerId);
  if (!situation) return [];
  const { wagon, map } = situation;
  const { turn } = view;
  const trades = suggestLoad(situation).map(
    ({ good, quantity }): RaceCommand => ({ type: "trade", turn, good, quantity }),
  );
  if (trades.length === 0 && wagon.cargo.food < mealOf(wagon)) {
    return [{ type: "order", turn, action: "hunt" }];
  }
  if (survivors(wagon.party).some(({ health }) => health <= tuning.PARTY.graveHealth)) {
    return [...trades, { type: "order", turn, action: "rest" }];
  }
  return [...trades, { type: "order", turn, action: "travel", to: map.finish }];
}
