import {
  describeGoods,
  distance,
  exactPosition,
  GOODS,
  marketFor,
  promptFor,
  survivors,
  THEMES,
  type TrailView,
  tuning,
  weightOf,
} from "@oxbow/engine";
import { capitalised, percent, tabulate } from "../../io/text.ts";
import type { Kit, Seated } from "../kit.ts";
import { crossingAhead, setOut } from "./orders.ts";
import { MARKET_VERBS, VERBS } from "./verbs.ts";
import { coordinates, describeSquare, placesOn, sceneOf } from "./wagon.ts";

function briefing(seated: Seated<TrailView>): string[] {
  const scene = sceneOf(seated);
  const { wagon, theme } = scene;
  const stores = (["oxen", "feed", "food"] as const).map((good) =>
    describeGoods(theme, good, wagon.cargo[good]),
  );
  const regimen = `${theme.paces[wagon.pace]}, ${theme.rations[wagon.rations]}`.toLowerCase();
  const sick = survivors(wagon.party).filter(({ ailment }) => ailment);
  const event = promptFor(theme, wagon);
  const crossing = crossingAhead(scene);
  const lines = [
    [...stores, `strain ${wagon.strain}`, regimen].join(" · "),
    sick.length > 0 && `Ill: ${sick.map(({ name, health }) => `${name} (${health}%)`).join(", ")}.`,
    crossing?.thisWeek &&
      `! The ${crossing.river.name} is just ahead: [f]ord chooses the crossing.`,
    event && `! ${event.title}. ${event.text} [a]nswer, or else: ${event.choices[0]?.label}.`,
  ];
  return lines.filter((line): line is string => !!line);
}

function details(seated: Seated<TrailView>): string[] {
  const { wagon, theme } = sceneOf(seated);
  const name = seated.view.racers[seated.id]?.name;
  const load = `${Math.round((100 * weightOf(wagon.cargo)) / tuning.WAGON.capacity)}% full`;
  const party = wagon.party.map(({ name: person, health, ailment }) => [
    health > 0 ? `${Math.round(health)}%` : "dead",
    ailment && health > 0 ? `${person}, with ${theme.ailments[ailment]}` : person,
  ]);
  return [
    `${name}: the ${theme.professions[wagon.profession].name.toLowerCase()}'s ${theme.vehicle}, ${load}.`,
    ...tabulate(party),
    ...briefing(seated),
  ];
}

function legend({ view }: Seated<TrailView>): string[] {
  const { terrain, words, vehicle } = THEMES[view.theme];
  const places = placesOn(view).map(({ name, at }) => `${name} ${coordinates(at)}`);
  return [
    `X ${vehicle}  . ${terrain.grassland}  | ${terrain.forest}  ^ ${terrain.mountain}  d ${words.depot}  ~ ${words.river}`,
    `Places (row,col): ${places.join(" · ")}`,
  ];
}

export const trailKit: Kit<TrailView> = {
  opening(view) {
    const { name, finish, words } = THEMES[view.theme];
    return `${name}: reach ${finish}, top left, before ${words.winter}. Type ? for help.`;
  },
  heading({ theme, turn, lastTurn, weather, forecast }) {
    const { words, weather: skies } = THEMES[theme];
    return `${capitalised(words.turn)} ${turn} of ${lastTurn} · ${skies[weather]}, then ${skies[forecast].toLowerCase()}`;
  },
  location(seated) {
    const scene = sceneOf(seated);
    const { at, leg } = scene.wagon;
    const onward = leg ? `, ${percent(leg.done)} of the way to ${coordinates(leg.to)}` : "";
    return capitalised(describeSquare(scene, at)) + onward;
  },
  briefing,
  details,
  legend,
  totals(seated) {
    const { wagon, theme } = sceneOf(seated);
    const { perSquare, units } = theme.distance;
    // The wagon's own total leaves out the step that is under way.
    const travelled = wagon.distance + distance(wagon.at, exactPosition(wagon));
    return `Total distance ${Math.round(travelled * perSquare)} ${units}, with ${wagon.cargo.feed} ${theme.fuelUnits} left.`;
  },
  goods: ({ theme }) =>
    Object.fromEntries(
      GOODS.map((good) => [good, { ...THEMES[theme].goods[good], price: tuning.GOOD[good].price }]),
    ),
  stall(seated) {
    const scene = sceneOf(seated);
    const market = marketFor(scene);
    if (!market) return scene.theme.phrases.noDepot;
    return { name: market.depot.name, factor: market.depot.priceFactor, offers: market.offers };
  },
  travel: (play) => setOut(play, "travel"),
  verbs: VERBS,
  marketVerbs: MARKET_VERBS,
};
