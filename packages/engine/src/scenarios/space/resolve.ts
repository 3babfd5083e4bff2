import { SPACE_GOODS, type SpaceGood } from "../../content/kinds.ts";
import { SPACE_THEME } from "../../content/space/theme.ts";
import { SPACE } from "../../content/space/tuning.ts";
import { randomFor } from "../../random.ts";
import { expectValue, mapValues } from "../../records.ts";
import { fill, formatMoney } from "../../text/words.ts";
import { withNotes } from "../../turn/journal.ts";
import { rank, roughProgress } from "../../turn/ranking.ts";
import type { Note } from "../../turn/scenario.ts";
import { afterTrip, type Cargo } from "../../wagon/vehicle.ts";
import { boundFor, shipOf } from "./act.ts";
import { starOf } from "./chart.ts";
import { nextExchange, postPrices, shareOf, shortageIn } from "./economy.ts";
import { previewFlight } from "./flight.ts";
import { shipWorth } from "./hold.ts";
import type { Ship, Shortage, SpaceRace } from "./state.ts";

const { phrases } = SPACE_THEME;

const STARTING_WORTH = SPACE.ship.money + SPACE.ship.tank * SPACE.goods.fuel.price;

/** The books are read before anyone flies: a ship that holds the target sum has won where it is. */
export function resolve(race: SpaceRace): SpaceRace {
  const someoneWon = Object.values(race.wagons).some(({ money }) => money >= race.target);
  if (someoneWon || race.turn >= race.lastTurn) return finish(race, someoneWon);

  const turn = race.turn + 1;
  const shortage = shortageIn(race.seed, race.chart, turn);
  const news = shortage && shortage.until !== race.shortage?.until ? [newsOf(race, shortage)] : [];
  const exchanges = race.exchanges.map((exchange, star) => {
    const purchases = shipsAt(race, star).map((ship) => purchasesOf(race, ship));
    const random = randomFor(race.seed, "drift", turn, star);
    return nextExchange(exchange, purchases, race.seats.length, random);
  });
  const wagons = mapValues(race.wagons, (ship, id): Ship => {
    const star = boundFor(race, id);
    const flight = previewFlight(ship, starOf(race.chart, star));
    const flies = star !== ship.star;
    const moved: Note = { kind: flies ? "travel" : "rest", text: flight.report };
    return {
      ...ship,
      ...afterTrip(ship, flight),
      star,
      track: flies ? [...ship.track, star] : ship.track,
      journal: withNotes(ship.journal, race.turn, [...dealsOf(race, ship), moved, ...news]),
    };
  });
  const progress = mapValues(wagons, (ship) => progressOf(race, ship));
  return openMarkets({ ...race, turn, shortage, exchanges, wagons, progress, orders: {} });
}

/** Posts the turn's prices, shows each ship those of its star, and gives it an equal share there. */
export function openMarkets(race: SpaceRace): SpaceRace {
  const prices = race.exchanges.map((exchange, star) =>
    postPrices(race, starOf(race.chart, star), exchange),
  );
  return {
    ...race,
    prices,
    wagons: mapValues(race.wagons, (ship) => ({ ...ship, market: openingShare(race, ship) })),
    seen: mapValues(race.seen, (known, id) => {
      const { star } = shipOf(race, id);
      return known.with(star, prices[star] ?? null);
    }),
  };
}

function finish(race: SpaceRace, someoneWon: boolean): SpaceRace {
  const wagons = mapValues(race.wagons, (ship): Ship => {
    const won = ship.money >= race.target;
    const text = fill(won ? phrases.won : someoneWon ? phrases.beaten : phrases.outOfTime, {
      money: formatMoney(ship.money),
      worth: formatMoney(shipWorth(ship)),
    });
    const notes: Note[] = [...dealsOf(race, ship), { kind: "finish", text }];
    const journal = withNotes(ship.journal, race.turn, notes);
    return { ...ship, status: won ? "arrived" : ship.status, journal };
  });
  const ended = { ...race, wagons, orders: {}, lastTurn: race.turn };
  return {
    ...ended,
    racers: mapValues(race.racers, (racer, id) => ({ ...racer, status: shipOf(ended, id).status })),
    progress: mapValues(wagons, (ship) => progressOf(race, ship)),
    results: rank(race.seats, (id) => {
      const ship = shipOf(ended, id);
      return [Number(ship.status === "arrived"), shipWorth(ship)];
    }),
  };
}

/** Worth in cargo is not yet a win, so it stops short of 100. */
function progressOf({ target }: SpaceRace, ship: Ship): number {
  if (ship.status === "arrived") return 100;
  return Math.min(
    90,
    roughProgress((shipWorth(ship) - STARTING_WORTH) / (target - STARTING_WORTH)),
  );
}

function shipsAt(race: SpaceRace, star: number): Ship[] {
  return Object.values(race.wagons).filter((ship) => ship.star === star);
}

function openingShare(race: SpaceRace, { star }: Ship): Ship["market"] {
  return shareOf(expectValue(race.exchanges[star], "exchange"), shipsAt(race, star).length);
}

/** What a ship has bought this turn, less what it has sold. */
function purchasesOf(race: SpaceRace, ship: Ship): Cargo<SpaceGood> {
  return mapValues(openingShare(race, ship).cargo, (held, good) => held - ship.market.cargo[good]);
}

const LIST = new Intl.ListFormat("en-GB");

function dealsOf(race: SpaceRace, ship: Ship): Note[] {
  const purchases = purchasesOf(race, ship);
  const star = starOf(race.chart, ship.star).name;
  const tell = (phrase: string, sign: number): Note[] => {
    const lots = SPACE_GOODS.filter((good) => purchases[good] * sign > 0).map((good) => {
      const quantity = Math.abs(purchases[good]);
      return `${quantity} ${SPACE_THEME.goods[good][quantity === 1 ? "one" : "many"]}`;
    });
    if (lots.length === 0) return [];
    return [{ kind: "place", text: fill(phrase, { goods: LIST.format(lots), star }) }];
  };
  return [...tell(phrases.sold, -1), ...tell(phrases.bought, 1)];
}

function newsOf({ chart }: SpaceRace, { star, good }: Shortage): Note {
  const text = fill(SPACE_THEME.shortages[good], { star: starOf(chart, star).name });
  return { kind: "rumour", text };
}
