import {
  formatMoney,
  offersFor,
  previewFlight,
  roomAboard,
  type Ship,
  SPACE,
  SPACE_GOODS,
  SPACE_THEME,
  type SpaceView,
  type Star,
  shipIn,
} from "@oxbow/engine";
import { capitalised, folded, quoted, tabulate } from "../../io/text.ts";
import { send } from "../../play/menu.ts";
import type { Kit, Play, Seated } from "../kit.ts";

const { goods, words, distance, fuelUnits } = SPACE_THEME;

function shipOf({ view, id }: Seated<SpaceView>): Ship & { here: Star } {
  const ship = shipIn(view, id);
  const here = ship && view.chart.stars[ship.star];
  if (!ship || !here) throw new Error(`The view has no ship for ${id}`);
  return { ...ship, here };
}

/** What each star is good for, with what the flight there takes and the prices as last seen. */
function almanac({ view, id }: Seated<SpaceView>): string[] {
  const ship = shipIn(view, id);
  const rows = view.chart.stars.map((star, index) => {
    const seen = view.prices[index];
    const flight = ship && previewFlight(ship, star);
    const age = seen && view.turn - seen.turn;
    return [
      star.name,
      flight?.distance ? flight.need.toFixed(2) : "",
      `${goods[star.cheap].name} ${seen ? formatMoney(seen.quotes[star.cheap].buy) : ""}`,
      `${goods[star.dear].name} ${seen ? formatMoney(seen.quotes[star.dear].sell) : ""}`,
      !seen ? "never" : age ? `${age} ${age === 1 ? words.turn : words.turns} ago` : "now",
    ];
  });
  return [
    "",
    ...tabulate([["", ship ? "Fuel" : "", "Sells cheap", "Pays well for", "Seen"], ...rows]),
  ];
}

/** In a room the flight is told now, as the journal won't tell it until the turn resolves. */
async function fly(play: Play<SpaceView>, star: Star, action: "travel" | "rest"): Promise<void> {
  const { turn } = play.view;
  const { text } = previewFlight(shipOf(play), star);
  const order = action === "travel" ? { action, to: star.at } : { action };
  const given = await send(play, { type: "order", turn, ...order });
  const { race } = play.table.state;
  if (given && race?.turn === turn && !race.results) play.terminal.say(text);
}

export const spaceKit: Kit<SpaceView> = {
  opening: () => `${SPACE_THEME.name}: buy cheap, fly, and sell dear.`,
  heading: ({ turn, lastTurn, target }) =>
    `${capitalised(words.turn)} ${turn} of ${lastTurn} · ${formatMoney(target)} wins`,
  location: (seated) => shipOf(seated).here.name,
  briefing(seated) {
    const { shortage, chart } = seated.view;
    const ship = shipOf(seated);
    const load = SPACE.ship.hold - roomAboard(ship, "food");
    const stores = `${goods.fuel.name} ${ship.cargo.fuel.toFixed(2)} · ${words.hold} ${load} of ${SPACE.ship.hold}`;
    if (!shortage) return [stores];
    const lack = `${chart.stars[shortage.star]?.name} is short of ${goods[shortage.good].name.toLowerCase()}`;
    return [`${stores} · ${lack} until ${words.turn} ${shortage.until}`];
  },
  details: (seated) => [
    `${seated.view.racers[seated.id]?.name}, with ${shipOf(seated).crew.join(", ")} aboard.`,
    ...spaceKit.briefing(seated),
  ],
  legend: almanac,
  totals(seated) {
    const ship = shipOf(seated);
    return `Total distance ${ship.distance.toFixed(2)} ${distance.units}, with ${ship.cargo.fuel.toFixed(2)} ${fuelUnits} left.`;
  },
  goods: () =>
    Object.fromEntries(SPACE_GOODS.map((good) => [good, { ...goods[good], ...SPACE.goods[good] }])),
  stall(seated) {
    const ship = shipOf(seated);
    const factor = seated.view.prices[ship.star]?.costFactor ?? 1;
    return { name: ship.here.name, factor, offers: offersFor(seated.view, ship) };
  },
  async travel(play) {
    const answer = await play.terminal.ask(`To which ${words.star}?`);
    const star = play.view.chart.stars.find(({ name }) => folded(name) === folded(answer));
    if (star) return fly(play, star, "travel");
    if (answer === "") return;
    const refusal = `There is no such ${words.star} as ${quoted(answer)}. Give a full name from the list.`;
    play.terminal.stress(refusal, "red");
  },
  verbs: [
    {
      name: "rest",
      help: "Wait here a turn, and gather fuel",
      run: (play) => fly(play, shipOf(play).here, "rest"),
    },
  ],
  marketVerbs: [],
};
