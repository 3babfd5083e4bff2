import { cargoWorth, costOf, formatMoney } from "@oxbow/engine";
import { figure, folded, quoted, tabulate } from "../io/text.ts";
import type { Play, Seated, Stall, Verb } from "../kits/kit.ts";
import { kitOf } from "../kits/kits.ts";
import { isRacing } from "../tables/table.ts";
import { choose, findVerb, listVerbs, send } from "./menu.ts";

const VERBS: Verb<Play & { stall: Stall }>[] = [
  { name: "buy", help: "Buy a good", run: (visit) => deal(visit, 1) },
  { name: "sell", help: "Sell a good", run: (visit) => deal(visit, -1) },
  { name: "available", help: "What is for sale, and at what price", run: showStock },
  {
    name: "inventory",
    help: "Your cargo and its worth here",
    run: (visit) => visit.terminal.say(...inventoryOf(visit)),
  },
];

const EXIT: Verb<unknown> = { name: "exit", help: "Leave the market", run() {} };

/** Stays until the player exits, or the vehicle has moved on to where there is no market. */
export async function visitMarket(play: Play): Promise<void> {
  const { terminal, table, id } = play;
  const kit = kitOf(play.view);
  const verbs = [...VERBS, ...kit.marketVerbs, EXIT];
  const visitNow = (): (Play & { stall: Stall }) | undefined => {
    const view = table.state.race;
    if (!view || !isRacing(table.state) || kitOf(view) !== kit) return undefined;
    const stall = kit.stall({ view, id });
    if (typeof stall !== "string") return { ...play, view, stall };
    terminal.say(stall);
    return undefined;
  };

  let visit = visitNow();
  if (visit) showStock(visit);
  while (visit) {
    terminal.say("");
    terminal.stress(`Market at ${visit.stall.name} · ${purseOf(visit)}`);
    terminal.stress(listVerbs(verbs), "dim");
    const verb = findVerb(terminal, verbs, await terminal.ask("market>"));
    if (verb === EXIT) return;
    visit = visitNow();
    if (visit) await verb?.run(visit);
    visit &&= visitNow();
  }
}

export function purseOf({ view, id }: Seated): string {
  return formatMoney(view.wagons[id]?.money ?? 0);
}

function cargoOf({ view, id }: Seated): Record<string, number> {
  return view.wagons[id]?.cargo ?? {};
}

function showStock(visit: Play & { stall: Stall }): void {
  const { terminal, view, stall } = visit;
  const goods = kitOf(view).goods(view);
  const rows = stall.offers.map(({ good, buy, sell, stock }) => [
    goods[good]?.name ?? good,
    price(buy),
    price(sell),
    String(stock),
    figure(cargoOf(visit)[good] ?? 0),
    goods[good]?.use ?? "",
  ]);
  terminal.say(
    `${stall.name}, cost factor ${stall.factor.toFixed(2)}`,
    ...tabulate([["", "Buy", "Sell", "Stock", "Yours", ""], ...rows]),
  );
}

/** In a column, every price shows its cents. */
function price(cents: number): string {
  return `$${(cents / 100).toFixed(2)}`;
}

/** The cargo, valued at the local market's factor, or away from one at the vehicle's own. */
export function inventoryOf(seated: Seated): string[] {
  const kit = kitOf(seated.view);
  const found = kit.stall(seated);
  const stall = typeof found === "string" ? undefined : found;
  const goods = kit.goods(seated.view);
  const cargo = cargoOf(seated);
  const factor = stall?.factor ?? 1;
  const rows = Object.entries(cargo)
    .filter(([, quantity]) => quantity > 0)
    .map(([good, quantity]) => {
      const offer = stall?.offers.find((each) => each.good === good);
      return [
        goods[good]?.name ?? good,
        figure(quantity),
        price(cargoWorth({ [good]: quantity }, goods, factor)),
        offer ? price(offer.sell * Math.floor(quantity)) : "",
      ];
    });
  const where = stall
    ? `at ${stall.name} (cost factor ${factor.toFixed(2)})`
    : "with no market here";
  return [
    ...tabulate([["", "Aboard", "Worth", stall ? "Sells for" : ""], ...rows]),
    `The cargo is worth ${formatMoney(cargoWorth(cargo, goods, factor))} ${where}, and there is ${purseOf(seated)} in hand.`,
  ];
}

async function deal(visit: Play & { stall: Stall }, sign: 1 | -1): Promise<void> {
  const { terminal, view, stall } = visit;
  const goods = kitOf(view).goods(view);
  const choices = stall.offers.map((offer) => {
    const most = sign > 0 ? offer.mostToBuy : offer.mostToSell;
    const name = goods[offer.good]?.name ?? offer.good;
    const detail = `${price(sign > 0 ? offer.buy : offer.sell)} each, up to ${most}`;
    return { value: { offer, most, name }, name, detail };
  });
  const chosen = await choose(terminal, sign > 0 ? "Buy what?" : "Sell what?", choices);
  if (!chosen) return;
  const { offer, most, name } = chosen;
  const answer = await terminal.ask(`How many (up to ${most}, or "all")?`);
  if (!/^(\d{1,9}|all|)$/.test(folded(answer))) {
    return terminal.stress(`${quoted(answer)} is not a whole number.`, "red");
  }
  const count = folded(answer) === "all" ? most : Number(answer);
  if (count === 0) return terminal.say("No trade.");
  const quantity = sign * count;
  if (await send(visit, { type: "trade", turn: view.turn, good: offer.good, quantity })) {
    const sum = formatMoney(Math.abs(costOf(offer, quantity)));
    terminal.say(`${sign > 0 ? "Bought" : "Sold"} ${count} × ${name} for ${sum}.`);
  }
}
