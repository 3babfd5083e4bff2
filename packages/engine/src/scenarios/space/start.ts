import { SPACE_THEME } from "../../content/space/theme.ts";
import { SPACE } from "../../content/space/tuning.ts";
import { randomFor } from "../../random.ts";
import { expectValue, mapValues } from "../../records.ts";
import { accept, type Result } from "../../result.ts";
import { fill, formatMoney } from "../../text/words.ts";
import type { Outfit, RaceSetup } from "../../turn/scenario.ts";
import { makeChart, starOf } from "./chart.ts";
import { foundExchange, shareOf } from "./economy.ts";
import { madeUpNames } from "./names.ts";
import { openMarkets } from "./resolve.ts";
import type { Ship, SpaceRace } from "./state.ts";

export function start(setup: RaceSetup): Result<SpaceRace> {
  const { seed, racers } = setup;
  const chart = makeChart(setup.chart ?? "generated", seed);
  const race: SpaceRace = {
    scenario: "space",
    seed,
    turn: 1,
    lastTurn: SPACE.lastTurn,
    target: SPACE.target,
    chart,
    exchanges: chart.stars.map((_, star) =>
      foundExchange(racers.length, randomFor(seed, "exchange", star)),
    ),
    prices: [],
    shortage: null,
    seats: racers.map(({ id }) => id),
    racers: {},
    progress: {},
    wagons: {},
    seen: {},
    orders: {},
    results: null,
  };
  racers.forEach(({ id, ...outfit }, seat) => {
    const madeUp = madeUpNames(seed, seat);
    const name = outfit.wagonName || madeUp.shipName;
    race.racers[id] = { seat, name, status: "racing" };
    race.progress[id] = 0;
    race.wagons[id] = launchShip(race, outfit, madeUp.crew);
    race.seen[id] = chart.stars.map(() => null);
  });
  return accept(openMarkets(race));
}

function launchShip(race: SpaceRace, outfit: Outfit, madeUp: string[]): Ship {
  const { home } = race.chart;
  const { name, at } = starOf(race.chart, home);
  const text = fill(SPACE_THEME.phrases.welcome, { star: name, target: formatMoney(race.target) });
  return {
    status: "racing",
    at,
    star: home,
    track: [home],
    distance: 0,
    crew: madeUp.map((hand, index) => outfit.party?.[index] || hand),
    money: SPACE.ship.money,
    cargo: { ...mapValues(SPACE.goods, () => 0), fuel: SPACE.ship.tank },
    fuel: "fuel",
    burnRate: SPACE.ship.burnRate,
    market: shareOf(expectValue(race.exchanges[home], "exchange"), race.seats.length),
    journal: [[{ kind: "place", text }]],
  };
}
