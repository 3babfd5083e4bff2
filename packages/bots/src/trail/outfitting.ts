import { costOf, type Depot, GOODS, type Good, quoteAt, roomFor, type Wagon } from "@oxbow/engine";
import type { Habit } from "./habits.ts";
import { outlook } from "./outlook.ts";

type Stock = NonNullable<Wagon["market"]>;

/** The quantities worth trying at a time. Feed pays in lumps: enough of it saves a week's grazing. */
const LOTS: Record<Good, number[]> = {
  oxen: [1, -1],
  feed: [60, 240, -60],
  food: [50, -50],
  ammunition: [-2],
  parts: [1, -1],
  medicine: [1],
  clothing: [1],
  wares: [2, -1],
};

const MOST_LOTS = 40;
/** A hunter's reserve, which the outlook does not price. */
const AMMUNITION_KEPT = 4;

/** The wagon after shopping: it keeps making the trade that saves most time for its cost. */
export function bestLoad(
  wagon: Wagon,
  depot: Depot,
  stock: Stock,
  left: number,
  habit: Habit,
): Wagon {
  const quotes = GOODS.map((good) => ({ good, quote: quoteAt(depot, good) }));
  let best = wagon;
  let weeks = outlook(best, left, habit);

  for (let lot = 0; lot < MOST_LOTS; lot++) {
    let choice: { wagon: Wagon; weeks: number; merit: number } | undefined;
    for (const { good, quote } of quotes) {
      const traded = best.cargo[good] - wagon.cargo[good];
      const least = good === "ammunition" ? AMMUNITION_KEPT : 0;
      for (const quantity of LOTS[good]) {
        const cost = costOf(quote, traded + quantity) - costOf(quote, traded);
        const money = best.money - cost;
        if (money < 0 || money > wagon.money + stock.money) continue;
        if (traded + quantity > stock.cargo[good] || best.cargo[good] + quantity < least) continue;
        if (quantity > roomFor(best.cargo, good)) continue;
        const tried = {
          ...best,
          money,
          cargo: { ...best.cargo, [good]: best.cargo[good] + quantity },
        };
        const triedWeeks = outlook(tried, left, habit);
        const merit = (weeks - triedWeeks) / Math.max(1, cost);
        if (merit > (choice?.merit ?? 0)) choice = { wagon: tried, weeks: triedWeeks, merit };
      }
    }
    if (!choice) break;
    best = choice.wagon;
    weeks = choice.weeks;
  }
  return best;
}

/** The trades that turn one load into another. Sales come first: they free the money and the room. */
export function tradesBetween(before: Wagon, after: Wagon): { good: Good; quantity: number }[] {
  return GOODS.map((good) => ({ good, quantity: after.cargo[good] - before.cargo[good] }))
    .filter(({ quantity }) => quantity !== 0)
    .sort((a, b) => Math.sign(a.quantity) - Math.sign(b.quantity));
}
