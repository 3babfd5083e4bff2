import {
  distance,
  isolate,
  type Preview,
  type Situation,
  samePosition,
  squareAt,
  survivors,
  THEMES,
  type TrailView,
  tuning,
} from "@oxbow/engine";
import { revise } from "../draft.ts";
import { openMarket } from "../drawer.ts";
import { percent, turnsText } from "../format.ts";
import type { Advice, Tone } from "../kit.ts";
import { lengthText } from "./places.ts";

/** Stores that last fewer turns than this are worth a warning. */
export const LOW_TURNS = 3;

const WORRYING_ODDS = 0.15;
const ALARMING_ODDS = 0.3;

export function toneOfOdds(odds: number): Tone {
  return odds >= ALARMING_ODDS ? "danger" : odds >= WORRYING_ODDS ? "warn" : "plain";
}

interface Prospect extends Situation {
  race: TrailView;
  preview: Preview;
}

/** What a player should know before sending the previewed order, the most pressing first. */
export function adviceFor(prospect: Prospect): Advice[] {
  const places = [turningOff, depotOnTheWay, friends].flatMap((check) => check(prospect) ?? []);
  const troubles = [failing, hunger, fodder, heldUp, strain].flatMap(
    (check) => check(prospect) ?? [],
  );
  const isDire = ({ tone }: Advice): number => Number(tone === "danger");
  return [...troubles.sort((a, b) => isDire(b) - isDire(a)), ...places];
}

/** Trade if there is a market at hand, or else spend the turn in camp. */
function remedy(
  { race, wagon, preview }: Prospect,
  action: "rest" | "hunt",
  buy = false,
): Advice["remedy"] {
  if (buy && wagon.market) return { label: "Market", run: openMarket };
  if (preview.activity.action === action) return undefined;
  return { label: THEMES[race.theme].actions[action], run: () => revise({ action }) };
}

function failing(prospect: Prospect): Advice | null {
  const { wagon, preview } = prospect;
  const person = survivors(wagon.party).find(
    ({ health, ailment }) => ailment && health <= tuning.PARTY.graveHealth,
  );
  if (!person || preview.activity.action === "rest") return null;
  const text = `${isolate(person.name)} may die without rest.`;
  return { icon: "medicine", tone: "danger", text, remedy: remedy(prospect, "rest") };
}

function hunger(prospect: Prospect): Advice | null {
  const { race, wagon, preview } = prospect;
  const { goods, words, actions } = THEMES[race.theme];
  if (preview.activity.action === "hunt" && preview.activity.course) {
    const text = `${goods.food.name} is gone, so you will ${actions.hunt.toLowerCase()} instead of moving.`;
    return { icon: "food", tone: "danger", text, remedy: remedy(prospect, "hunt", true) };
  }
  const lasts = Math.floor(wagon.cargo.food / preview.meal);
  const enough = preview.route ? Math.min(LOW_TURNS, preview.route.weeks) : LOW_TURNS;
  const provided = lasts >= enough || preview.activity.action === "hunt";
  if (!preview.hungry && provided) return null;
  const text = preview.hungry
    ? `${goods.food.name} runs out this ${words.turn}: everyone will weaken.`
    : `${goods.food.name} for only ${turnsText(lasts, words)}.`;
  const tone = preview.hungry ? "danger" : "warn";
  return { icon: "food", tone, text, remedy: remedy(prospect, "hunt", true) };
}

function fodder(prospect: Prospect): Advice | null {
  const { race, wagon, preview } = prospect;
  const { goods, words, actions } = THEMES[race.theme];
  const { route, activity } = preview;
  const market = wagon.market ? remedy(prospect, "rest", true) : undefined;
  if (activity.action === "graze") {
    const text = `${goods.feed.name} is too low to move. You will ${actions.graze.toLowerCase()} instead.`;
    return { icon: "feed", tone: "danger", text, remedy: market ?? remedy(prospect, "rest") };
  }
  const runsOut = route && route.feed > 0 && route.feed >= wagon.cargo.feed;
  const lasts = runsOut ? (route.weeks * wagon.cargo.feed) / route.feed : LOW_TURNS;
  if (lasts >= LOW_TURNS) return null;
  const when =
    lasts <= 1 ? `this ${words.turn}` : `in about ${turnsText(Math.round(lasts), words)}`;
  const text = `${goods.feed.name} runs out ${when}.`;
  return { icon: "feed", tone: "warn", text, remedy: market ?? remedy(prospect, "rest") };
}

/** Owing this much of a turn, a wagon would hardly move. */
const LONG_DELAY = 0.75;

/** Lost time passes in camp as well as on the road. */
function heldUp(prospect: Prospect): Advice | null {
  const { race, wagon, preview } = prospect;
  if (wagon.delay < LONG_DELAY || !preview.route) return null;
  const delay = turnsText(wagon.delay, THEMES[race.theme].words);
  const text = `Held up for ${delay}: a good time to make camp.`;
  return { icon: "parts", tone: "warn", text, remedy: remedy(prospect, "rest") };
}

function strain(prospect: Prospect): Advice | null {
  const { illnessOdds, activity } = prospect.preview;
  if (illnessOdds < ALARMING_ODDS || activity.action === "rest") return null;
  const text = `Worn out: ${percent(illnessOdds)} risk of illness.`;
  return { icon: "strain", tone: "warn", text, remedy: remedy(prospect, "rest") };
}

/** Giving up less of a step than this is not worth a word. */
const NOTABLE_LEG = 0.3;

/** Part of a step carries over only to the same square, which the map alone does not show. */
function turningOff({ race, wagon: { at, leg }, preview: { route } }: Prospect): Advice | null {
  const next = route?.steps[0];
  if (!leg || !next || leg.done < NOTABLE_LEG || samePosition(next.at, leg.to)) return null;
  const text = `Turning off here gives up ${lengthText(race, leg.done * distance(at, leg.to))}.`;
  return { icon: "travel", tone: "plain", text };
}

/** A depot is pointed out from this many turns away. */
const DEPOT_NOTICE = 2;

/** A wagon trades only where it stops, so a route that runs through a depot misses it. */
function depotOnTheWay({ map, preview }: Prospect): Advice | null {
  const soon = (preview.route?.steps ?? [])
    .slice(0, -1)
    .filter(({ weeks }) => weeks <= DEPOT_NOTICE);
  for (const { at } of soon) {
    const depot = squareAt(map, at)?.depot;
    if (!depot) continue;
    const text = `Passing ${depot.name}. Trade there?`;
    return {
      icon: "depot",
      tone: "plain",
      text,
      remedy: { label: "Stop", run: () => revise({ to: at }) },
    };
  }
  return null;
}

/** Friends are worth a detour until they are this many squares further from the finish than the wagon. */
const FRIENDS_BEHIND = 1;

function friends({ race, wagon, map, preview: { route } }: Prospect): Advice | null {
  const at = wagon.friends;
  const place = at && squareAt(map, at)?.depot?.name;
  if (!place || !route) return null;
  const { goods } = THEMES[race.theme];
  const text = `Free rest and ${goods.feed.name.toLowerCase()} at ${place}.`;
  const onRoute = route.steps.some((step) => samePosition(step.at, at));
  const passed = distance(at, map.finish) > distance(wagon.at, map.finish) + FRIENDS_BEHIND;
  if (onRoute || passed) return null;
  return {
    icon: "cheer",
    tone: "plain",
    text,
    remedy: { label: "Go there", run: () => revise({ to: at }) },
  };
}
