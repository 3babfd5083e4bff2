import type { Effect, Price } from "../../content/events.ts";
import { GOODS, type Good } from "../../content/kinds.ts";
import type { Theme } from "../../content/theme.ts";
import { fill, formatMoney } from "../../text/words.ts";

/** Such as "40 lb of food" or "1 ox". */
export function describeGoods(theme: Theme, good: Good, quantity: number): string {
  const { one, many } = theme.goods[good];
  return `${quantity} ${quantity === 1 ? one : many}`;
}

/** Such as "1 week" or "0.5 weeks". */
export function describeTime({ words }: Theme, weeks: number): string {
  return `${weeks} ${weeks === 1 ? words.turn : words.turns}`;
}

export function describePrice(theme: Theme, price: Price): string {
  const goods = GOODS.map((good) => price[good] && describeGoods(theme, good, price[good]));
  return [price.money && formatMoney(price.money), ...goods].filter(Boolean).join(" and ");
}

/** An effect in a few words, such as "−40 lb of food, +10 strain". Empty if it does nothing. */
export function describeEffect(theme: Theme, effect: Effect): string {
  const { money, delay, strain, ailment } = effect;
  const { phrases } = theme;
  const signed = (amount: number | undefined, name: (size: number) => string): string =>
    amount ? `${amount > 0 ? "+" : "−"}${name(Math.abs(amount))}` : "";
  return [
    signed(money, formatMoney),
    ...GOODS.map((good) => signed(effect[good], (size) => describeGoods(theme, good, size))),
    delay &&
      fill(delay > 0 ? phrases.timeLost : phrases.timeGained, {
        time: describeTime(theme, Math.abs(delay)),
      }),
    signed(strain, (size) => `${size} strain`),
    ailment && fill(phrases.someoneGets, { ailment: theme.ailments[ailment] }),
    effect.cure && phrases.allCured,
    effect.vista && phrases.landShown,
    effect.rumour && phrases.depotShown,
  ]
    .filter(Boolean)
    .join(", ");
}
