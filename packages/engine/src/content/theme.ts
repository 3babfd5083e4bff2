import type { Terrain } from "../map/land.ts";
import type { EventId } from "./events.ts";
import type {
  Ailment,
  CrossingMethod,
  Good,
  Pace,
  Profession,
  Quarry,
  Rations,
  Weather,
} from "./kinds.ts";

/** The journal's sentences and the fragments of an event's upshot. See a theme for their `{values}`. */
export type PhraseId =
  | CrossingMethod
  | "travelled"
  | "travelledSlowly"
  | "heldUp"
  | "ranOutOfFeed"
  | "rested"
  | "landmark"
  | "depot"
  | "riverAhead"
  | "swamped"
  | "smallGame"
  | "bigGame"
  | "missed"
  | "foraged"
  | "lameOx"
  | "repaired"
  | "patchedUp"
  | "hungry"
  | "fellIll"
  | "failing"
  | "recovered"
  | "cured"
  | "died"
  | "lost"
  | "grave"
  | "rumourOfFriends"
  | "welcomed"
  | "ranOutOfFood"
  | "rumourOfDepot"
  | "rumourOfLand"
  | "arrived"
  | "outOfTime"
  | "noDepot"
  | "noRoom"
  | "timeLost"
  | "timeGained"
  | "someoneGets"
  | "allCured"
  | "landShown"
  | "depotShown"
  | "noEffect";

export interface EventWords {
  title: string;
  text: string;
  /** By the event's choice ids. `failure` tells of a gamble lost. */
  choices?: Record<string, { label: string; outcome: string; failure?: string }>;
}

/** Every name and descriptive word for the trail. Changing the theme changes no rule. */
export interface Theme {
  name: string;
  mapTitle: string;
  /** The vehicle's type name. */
  vehicle: string;
  fuelUnits: string;
  distance: { units: string; perSquare: number };
  /** What a turn, a depot, a river and the turn limit are called. */
  words: Record<"turn" | "turns" | "depot" | "river" | "winter", string>;
  /** The finish's name. */
  finish: string;
  wagonNames: string[];
  leaders: string[];
  companions: string[];
  /** `one` and `many` follow a number. */
  goods: Record<Good, { name: string; one: string; many: string; use: string }>;
  professions: Record<Profession, { name: string; strength: string }>;
  terrain: Record<Terrain, string>;
  /** Words that describe a place. */
  scenery: Record<Terrain, string[]>;
  /** Places, from the start to the finish. */
  depots: string[];
  landmarks: string[];
  rivers: { name: string; ferry: string }[];
  /** Added to a name when a map has more places than the theme has names. */
  namesakes: string[];
  weather: Record<Weather, string>;
  paces: Record<Pace, string>;
  rations: Record<Rations, string>;
  crossings: Record<CrossingMethod, string>;
  quarries: Record<Quarry | "forage", string>;
  actions: Record<"travel" | "scout" | "hunt" | "rest" | "graze", string>;
  ailments: Record<Ailment | "hunger", string>;
  hindrances: Record<"delay" | "oxen" | "load" | "health" | "strain", string>;
  parts: string[];
  epitaphs: string[];
  phrases: Record<PhraseId, string>;
  events: Record<EventId, EventWords>;
}
