import { GOODS, type Good } from "../../content/kinds.ts";
import { GOOD } from "../../content/tuning.ts";
import { indexOf } from "../../map/grid.ts";
import type { Depot } from "../../map/land.ts";
import { type Quote, trade } from "../../market/trade.ts";
import { isKeyOf } from "../../records.ts";
import { accept, type Result, refuse } from "../../result.ts";
import { fill, formatMoney } from "../../text/words.ts";
import type { TradeCommand } from "../../turn/commands.ts";
import { squareUnder } from "./camp.ts";
import { quoteAt, rumourPriceAt } from "./depots.ts";
import { describeGoods } from "./describe.ts";
import { hearOfNextDepot } from "./rumours.ts";
import { roomFor } from "./speed.ts";
import type { Situation, TrailRace } from "./state.ts";
import { type Week, withWeek } from "./week.ts";

export interface Offer extends Quote {
  good: Good;
  /** The wagon's share of the stock. */
  stock: number;
  /** The most that stock, money and room allow. */
  mostToBuy: number;
  mostToSell: number;
}

export interface Market {
  depot: Depot;
  offers: Offer[];
  /** Null once this depot's rumour has been bought. */
  rumourPrice: number | null;
}

/** What the wagon can trade where it stands, or null away from a depot. */
export function marketFor(situation: Situation): Market | null {
  const { wagon, map } = situation;
  const { market, cargo, money } = wagon;
  const { depot } = squareUnder(situation);
  if (!depot || !market) return null;
  const offers = GOODS.map((good): Offer => {
    const { buy, sell } = quoteAt(depot, good);
    const stock = market.cargo[good];
    const mostToBuy = Math.min(stock, Math.floor(money / buy), roomFor(cargo, good));
    const mostToSell = Math.min(cargo[good], Math.floor(market.money / sell));
    return { good, buy, sell, stock, mostToBuy, mostToSell };
  });
  const heard = wagon.rumoursFrom.includes(indexOf(map, wagon.at));
  return { depot, offers, rumourPrice: heard ? null : rumourPriceAt(depot) };
}

export function tradeAtDepot(week: Week, { good, quantity }: TradeCommand): Result<TrailRace> {
  const { wagon, theme } = week;
  const { depot } = squareUnder(week);
  if (!depot || !wagon.market) return refuse("no-market", theme.phrases.noDepot);
  if (!isKeyOf(GOOD, good)) {
    return refuse("bad-trade", `There is no such good. The goods are ${GOODS.join(", ")}.`);
  }
  const traded = trade(
    { customer: wagon, market: wagon.market },
    { good, name: theme.goods[good].many, quantity, quote: quoteAt(depot, good) },
  );
  if (!traded.ok) return traded;
  const room = roomFor(wagon.cargo, good);
  if (quantity > room) {
    const goods = describeGoods(theme, good, room);
    return refuse("overloaded", fill(theme.phrases.noRoom, { goods }));
  }
  Object.assign(wagon, traded.value.customer, { market: traded.value.market });
  return accept(withWeek(week));
}

export function buyRumour(week: Week): Result<TrailRace> {
  const { wagon, map, theme } = week;
  const market = marketFor(week);
  if (!market || !wagon.market) return refuse("no-market", theme.phrases.noDepot);
  const price = market.rumourPrice;
  if (price === null) return refuse("bad-trade", "You have heard all that they know here.");
  if (price > wagon.money) {
    const [cost, purse] = [formatMoney(price), formatMoney(wagon.money)];
    return refuse("cannot-afford", `A rumour costs ${cost} and you have ${purse}.`);
  }
  wagon.money -= price;
  wagon.market = { ...wagon.market, money: wagon.market.money + price };
  wagon.rumoursFrom = [...wagon.rumoursFrom, indexOf(map, wagon.at)];
  hearOfNextDepot(week);
  return accept(withWeek(week));
}
