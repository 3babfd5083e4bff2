import type { ThemeId, Weather } from "../../content/kinds.ts";
import type { KnownMap } from "../../map/land.ts";
import { withinSight } from "../../map/position.ts";
import { isSeenInMask, makeSeenMask } from "../../map/sight.ts";
import { round } from "../../numbers.ts";
import { expectValue, mapValues } from "../../records.ts";
import type { Order } from "../../turn/commands.ts";
import type { RaceFacts } from "../../turn/scenario.ts";
import type { Situation, TrailRace, Wagon } from "./state.ts";

/** All that shows of a rival. */
export type WagonOutside = Pick<Wagon, "at" | "leg" | "status">;

/** A wagon in full, or only its outside. `order` is sent to the wagon's own racer alone. */
export type WagonView = WagonOutside & Partial<Wagon> & { order?: Order };

export interface TrailView extends RaceFacts {
  scenario: "trail";
  theme: ThemeId;
  title: string;
  weather: Weather;
  /** Next turn's weather. */
  forecast: Weather;
  map: KnownMap;
  wagons: Record<string, WagonView>;
  /** For spectators: the squares that each racer has seen, which `narrowView` reads. */
  seen?: Record<string, string>;
}

/** Names every field that leaves the race, so that a new secret stays in by default. */
export function project(race: TrailRace, racerId: string | null): TrailView {
  const { scenario, theme, title, turn, lastTurn, weather, forecast, racers, progress, results } =
    race;
  const shared = {
    scenario,
    theme,
    title,
    turn,
    lastTurn,
    weather,
    forecast,
    racers,
    progress,
    results,
  };
  if (racerId === null) {
    const wagons = mapValues(race.wagons, insideOf);
    return { ...shared, map: race.land, wagons, seen: mapValues(race.maps, seenMaskOf) };
  }

  const own = expectValue(race.wagons[racerId], "wagon");
  const order = race.orders[racerId];
  const wagons = rivalsInSight(race.wagons, [own]);
  wagons[racerId] = { ...insideOf(own), ...race.regimens[racerId], ...(order && { order }) };
  return { ...shared, map: expectValue(race.maps[racerId], "map"), wagons };
}

/** Remembers a projection for as long as its source lives, so that diffs can skip it by identity. */
function remembered<Source extends object, Value>(
  derive: (source: Source) => Value,
): (source: Source) => Value {
  const cache = new WeakMap<Source, Value>();
  return (source) => {
    const value = cache.get(source) ?? derive(source);
    cache.set(source, value);
    return value;
  };
}

const seenMaskOf = remembered(makeSeenMask);

const outsideOf = remembered(
  ({ at, leg, status }: WagonOutside): WagonOutside => ({ at, leg, status }),
);

const insideOf = remembered(
  (wagon: Wagon): Wagon => ({
    at: wagon.at,
    leg: wagon.leg,
    status: wagon.status,
    profession: wagon.profession,
    destination: wagon.destination,
    track: wagon.track,
    distance: round(wagon.distance, 2),
    delay: wagon.delay,
    sight: wagon.sight,
    pace: wagon.pace,
    rations: wagon.rations,
    strain: wagon.strain,
    party: wagon.party,
    money: wagon.money,
    cargo: wagon.cargo,
    fuel: wagon.fuel,
    burnRate: wagon.burnRate,
    market: wagon.market,
    friends: wagon.friends,
    rumoursFrom: wagon.rumoursFrom,
    event: wagon.event,
    arrival: wagon.arrival,
    journal: wagon.journal,
  }),
);

/** The outsides of the wagons that every one of the observers can see. */
function rivalsInSight(
  wagons: Record<string, WagonOutside>,
  observers: Wagon[],
): Record<string, WagonView> {
  const visible: Record<string, WagonView> = {};
  for (const [id, wagon] of Object.entries(wagons)) {
    if (observers.every(({ at, sight }) => withinSight(at, wagon.at, sight))) {
      visible[id] = outsideOf(wagon);
    }
  }
  return visible;
}

export function narrow(view: TrailView, racerIds: readonly string[]): TrailView {
  const masks = racerIds.flatMap((id) => view.seen?.[id] ?? []);
  const squares = view.map.squares.map((square, index) =>
    masks.every((mask) => isSeenInMask(mask, index)) ? square : null,
  );
  const observers = racerIds.flatMap((id) => wagonIn(view, id) ?? []);
  const wagons = rivalsInSight(view.wagons, observers);
  const [onlyId] = racerIds;
  if (onlyId && observers[0] && racerIds.length === 1) wagons[onlyId] = observers[0];
  return { ...view, map: { ...view.map, squares }, wagons };
}

/** A wagon in full, if the view has more than its outside. */
export function wagonIn(view: TrailView, racerId: string): (Wagon & { order?: Order }) | undefined {
  const wagon = view.wagons[racerId];
  return wagon?.party ? (wagon as Wagon) : undefined;
}

/** What previews, markets and bots work from, if the view has that wagon in full. */
export function situationIn(view: TrailView, racerId: string): Situation | undefined {
  const wagon = wagonIn(view, racerId);
  return wagon && { wagon, map: view.map, weather: view.weather };
}
