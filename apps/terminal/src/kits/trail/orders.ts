import {
  type Crossing,
  type CrossingOption,
  describeGoods,
  formatMoney,
  type Order,
  type Position,
  type Preview,
  planHunt,
  previewOrder,
  QUARRIES,
  type TrailView,
} from "@oxbow/engine";
import { percent } from "../../io/text.ts";
import { choose, send } from "../../play/menu.ts";
import type { Play } from "../kit.ts";
import { parseDestination } from "./destination.ts";
import { describeSquare, type Scene, sceneOf } from "./wagon.ts";

type Trail = Play<TrailView>;

/** Where the wagon is bound unless told otherwise. */
export function headingOf({ wagon, map }: Scene): Position {
  return wagon.destination ?? map.finish;
}

/** Says what the order will take, and gives it. */
export async function giveOrder(play: Trail, order: Order): Promise<void> {
  const scene = sceneOf(play);
  play.terminal.say(...describePreview(scene, previewOrder(scene, order)));
  await send(play, { type: "order", turn: play.view.turn, ...order });
}

export async function setOut(play: Trail, action: "travel" | "scout"): Promise<void> {
  const scene = sceneOf(play);
  play.terminal.say("Give a direction (nw), a square (row,col) or a place's name.");
  const answer = await play.terminal.ask(`Where to [${describeSquare(scene, headingOf(scene))}]?`);
  if (answer === "") return giveOrder(play, { action, to: headingOf(scene) });
  const to = parseDestination(play, answer);
  if (to.ok) return giveOrder(play, { action, to: to.value });
  play.terminal.stress(to.error.message, "red");
}

export async function hunt(play: Trail): Promise<void> {
  const scene = sceneOf(play);
  const { theme } = scene;
  const choices = QUARRIES.map((value) => {
    const { quarry, odds, food, ammunition } = planHunt(scene, value);
    const bag = `${percent(odds)} chance of ${describeGoods(theme, "food", food)}`;
    const detail = `${bag}, for ${describeGoods(theme, "ammunition", ammunition)}`;
    const settling = quarry === value ? "" : ` (too little to spend: ${theme.quarries[quarry]})`;
    return { value, name: theme.quarries[value], detail: detail + settling };
  });
  const quarry = await choose(play.terminal, "Hunt what?", choices);
  if (quarry) await giveOrder(play, { action: "hunt", quarry });
}

/** The next river on the way that the wagon knows of. */
export function crossingAhead(scene: Scene): (Crossing & { thisWeek: boolean }) | undefined {
  return previewOrder(scene, { action: "travel", to: headingOf(scene) }).route?.crossings[0];
}

export async function ford(play: Trail): Promise<void> {
  const scene = sceneOf(play);
  const { theme } = scene;
  const ahead = crossingAhead(scene);
  if (!ahead) return play.terminal.say(`No ${theme.words.river} that you know of is on your way.`);
  play.terminal.say(`${ahead.river.name}, depth ${ahead.depth}:`);
  const choices = ahead.options.map((option) => ({
    value: option.method,
    name: theme.crossings[option.method],
    detail: describeCrossing(scene, option),
  }));
  const crossing = await choose(play.terminal, "Carry on, and cross how?", choices);
  if (crossing) await giveOrder(play, { action: "travel", to: headingOf(scene), crossing });
}

function describeCrossing({ theme }: Scene, { weeks, price, risk }: CrossingOption): string {
  const costs = [
    weeks > 0 && `${weeks.toFixed(1)} ${theme.words.turns}`,
    price && formatMoney(price),
  ];
  return [...costs, `${percent(risk)} risk`].filter(Boolean).join(", ");
}

function describePreview(scene: Scene, preview: Preview): string[] {
  const { wagon, theme } = scene;
  const { activity, route, feed, covered } = preview;
  const goal = route?.steps.at(-1)?.at;
  if (!route || !goal) return [];
  const before = wagon.cargo.feed;
  if (activity.action === "graze") return [`No trip: ${before} ${theme.fuelUnits} is too little.`];
  if (activity.action === "hunt") return ["No trip: there is nothing left to eat."];
  if (activity.action === "rest") return [`No trip: held up all ${theme.words.turn}, so you rest.`];

  const { perSquare, units } = theme.distance;
  const crossings = route.crossings
    .filter(({ thisWeek }) => thisWeek)
    .map(
      ({ river, chosen }) =>
        `${river.name}: ${theme.crossings[chosen.method]}, ${describeCrossing(scene, chosen)}.`,
    );
  return [
    `Bound for ${describeSquare(scene, goal)}, about ${route.weeks.toFixed(1)} ${theme.words.turns} away.`,
    `This ${theme.words.turn}: about ${Math.round(covered * perSquare)} ${units} on ${feed} ${theme.fuelUnits} (${before} before, ${before - feed} after). Risk of illness ${percent(preview.illnessOdds)}, of a mishap ${percent(preview.mishapOdds)}.`,
    ...crossings,
  ];
}
