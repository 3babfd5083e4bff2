import {
  type Choice,
  type Effect,
  EVENT_IDS,
  EVENTS,
  type EventId,
  type Setting,
} from "../../content/events.ts";
import { GOODS } from "../../content/kinds.ts";
import { FORTUNE } from "../../content/tuning.ts";
import { distance } from "../../map/position.ts";
import { pick, randomFor, shuffled } from "../../random.ts";
import { expectValue } from "../../records.ts";
import { squareUnder } from "./camp.ts";
import { describeEffect } from "./describe.ts";
import { afflict } from "./health.ts";
import { survivors } from "./plan.ts";
import { hearOfNextDepot, squareAhead } from "./rumours.ts";
import type { Wagon } from "./state.ts";
import { addStrain, hearOf, luck, stow, type Week } from "./week.ts";

/** Perhaps meets an event. It depends on the place and the week alone, never on the wagon. */
export function meetFortune(week: Week): void {
  const random = luck(week, "event");
  if (random() >= FORTUNE.odds) return;
  const { hands, turn } = week.race;
  const hand = expectValue(hands[turn % hands.length], "hand");
  const fitting = hand.filter((candidate) => fits(week, EVENTS[candidate].where));
  if (fitting.length === 0) return;
  const id = pick(fitting, random);
  const event = EVENTS[id];
  if ("choices" in event) week.wagon.event = id;
  else befall(week, week.theme.events[id].text, event.effect);
}

/** Each turn draws from its own hand of the race's pack, so no event soon comes round again. */
export function dealHands(seed: string): EventId[][] {
  const pack = shuffled(EVENT_IDS, randomFor(seed, "events"));
  return Array.from({ length: FORTUNE.hands }, (_, hand) =>
    pack.filter((_, index) => index % FORTUNE.hands === hand),
  );
}

function fits(week: Week, { terrain, weather, river, west = [0, 1] }: Setting = {}): boolean {
  const square = squareUnder(week);
  const { start, finish } = week.map;
  const share = Math.max(0, 1 - distance(week.wagon.at, finish) / distance(start, finish));
  return (
    (!terrain || terrain.includes(square.terrain)) &&
    (!weather || weather.includes(week.weather)) &&
    (!river || square.river !== undefined) &&
    share >= west[0] &&
    share <= west[1]
  );
}

/** An event's choices by id. The first is the safe default: free, and no gamble. */
export function choicesOf(id: EventId): Record<string, Choice> {
  const event = EVENTS[id];
  return "choices" in event ? event.choices : {};
}

export function canAfford({ money, cargo }: Wagon, { price = {} }: Choice): boolean {
  return money >= (price.money ?? 0) && GOODS.every((good) => cargo[good] >= (price[good] ?? 0));
}

/** Settles the waiting event with a choice that the wagon can afford, or with the default. */
export function answerEvent(week: Week, choiceId?: string): void {
  const { wagon, theme } = week;
  if (!wagon.event) return;
  const choices = choicesOf(wagon.event);
  const id = choiceId ?? expectValue(Object.keys(choices)[0], "default choice");
  const { price = {}, effect, gamble } = expectValue(choices[id], "choice");
  const words = expectValue(theme.events[wagon.event].choices?.[id], "words for the choice");
  wagon.event = null;

  wagon.money -= price.money ?? 0;
  for (const good of GOODS) stow(week, good, -(price[good] ?? 0));
  if (gamble && luck(week, "gamble")() >= gamble.odds) {
    befall(week, words.failure ?? words.outcome, gamble.failure);
  } else {
    befall(week, words.outcome, effect);
  }
}

/** How far ahead lies the middle of the land that an event shows. */
const VISTA_RANGE = 3;

/** Applies an effect, and notes what really came of it: a full wagon takes no more. */
function befall(week: Week, story: string, effect: Effect): void {
  const { wagon, race, theme } = week;
  const actual = { ...effect };
  if (effect.money) {
    actual.money = Math.max(-wagon.money, effect.money);
    wagon.money += actual.money;
  }
  for (const good of GOODS) {
    const quantity = effect[good];
    // Bad luck never takes the last ox.
    const least = good === "oxen" ? Math.min(0, 1 - wagon.cargo.oxen) : Number.NEGATIVE_INFINITY;
    if (quantity) actual[good] = Math.round(stow(week, good, Math.max(least, quantity)));
  }
  wagon.delay += effect.delay ?? 0;
  addStrain(week, effect.strain ?? 0);
  if (effect.cure) for (const person of survivors(wagon.party)) delete person.ailment;
  if (effect.vista) hearOf(week, squareAhead(race.land, wagon.at, VISTA_RANGE), effect.vista);

  const upshot = describeEffect(theme, actual);
  week.notes.push({ kind: "event", text: upshot ? `${story} (${upshot})` : story });
  if (effect.ailment) afflict(week, effect.ailment, luck(week, "victim"));
  if (effect.rumour) hearOfNextDepot(week);
}
