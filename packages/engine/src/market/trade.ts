import { accept, type Result, refuse } from "../result.ts";
import { formatMoney } from "../text/words.ts";
import type { Inventory } from "./inventory.ts";

/** Cents for one unit: what a customer pays to buy, and gets for selling. */
export interface Quote {
  buy: number;
  sell: number;
}

export interface Deal<Good extends string> {
  good: Good;
  /** The good as players know it, for refusals. */
  name: string;
  /** Negative to sell. */
  quantity: number;
  quote: Quote;
}

export interface Traders<Good extends string> {
  customer: Inventory<Good>;
  market: Inventory<Good>;
}

/** What the customer pays for a quantity; negative when it is paid. */
export function costOf(quote: Quote, quantity: number): number {
  return quantity * (quantity > 0 ? quote.buy : quote.sell);
}

/** Moves goods one way and money the other, whole or not at all. */
export function trade<Good extends string>(
  { customer, market }: Traders<Good>,
  { good, name, quantity, quote }: Deal<Good>,
): Result<Traders<Good>> {
  if (!Number.isSafeInteger(quantity) || quantity === 0) {
    return refuse("bad-trade", "The quantity must be a whole number other than 0.");
  }
  const cost = costOf(quote, quantity);
  if (quantity > market.cargo[good]) {
    return refuse("bad-trade", `Your share of the ${name} here is ${market.cargo[good]}.`);
  }
  if (-quantity > customer.cargo[good]) {
    return refuse("bad-trade", `You have only ${Math.floor(customer.cargo[good])} ${name}.`);
  }
  if (cost > customer.money) {
    const [price, purse] = [formatMoney(cost), formatMoney(customer.money)];
    return refuse("cannot-afford", `That costs ${price} and you have ${purse}.`);
  }
  if (-cost > market.money) {
    return refuse("bad-trade", `The market can pay you only ${formatMoney(market.money)}.`);
  }
  return accept({
    customer: adjusted(customer, good, quantity, -cost),
    market: adjusted(market, good, -quantity, cost),
  });
}

function adjusted<Good extends string>(
  { money, cargo }: Inventory<Good>,
  good: Good,
  quantity: number,
  cents: number,
): Inventory<Good> {
  return { money: money + cents, cargo: { ...cargo, [good]: cargo[good] + quantity } };
}
