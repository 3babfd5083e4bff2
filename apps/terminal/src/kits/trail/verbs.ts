import {
  describeGoods,
  formatMoney,
  marketFor,
  PACES,
  previewOrder,
  promptFor,
  RATIONS,
  type Regimen,
  speedOf,
  suggestLoad,
  type TrailView,
} from "@oxbow/engine";
import { percent } from "../../io/text.ts";
import { choose, send } from "../../play/menu.ts";
import type { Play, Verb } from "../kit.ts";
import { ford, giveOrder, headingOf, hunt, setOut } from "./orders.ts";
import { type Scene, sceneOf } from "./wagon.ts";

type Trail = Play<TrailView>;

export const VERBS: Verb<Trail>[] = [
  {
    name: "continue",
    help: "Keep to the route, or head for the finish",
    run: (play) => giveOrder(play, { action: "travel", to: headingOf(sceneOf(play)) }),
  },
  {
    name: "rest",
    help: "Recover, and gather fuel",
    run: (play) => giveOrder(play, { action: "rest" }),
  },
  { name: "hunt", help: "Spend the turn getting food", run: hunt },
  { name: "scout", help: "Travel slowly and see further", run: (play) => setOut(play, "scout") },
  { name: "ford", help: "Continue, choosing how to cross the next river", run: ford },
  {
    name: "pace",
    help: "Set the pace",
    run: (play) =>
      setRegimen(play, "Which pace?", ({ theme }) =>
        PACES.map((pace) => [theme.paces[pace], { pace }]),
      ),
  },
  {
    name: "diet",
    help: "Set the rations",
    run: (play) =>
      setRegimen(play, "Which rations?", ({ theme }) =>
        RATIONS.map((rations) => [theme.rations[rations], { rations }]),
      ),
  },
  { name: "answer", help: "Answer the event that is waiting", run: answer },
  { name: "grave", help: "Write the epitaph on your newest grave", run: carve },
];

export const MARKET_VERBS: Verb<Trail>[] = [
  { name: "load", help: "Buy a sensible load for the road ahead", run: buyLoad },
  { name: "rumour", help: "Pay for word of what lies ahead", run: buyRumour },
];

async function setRegimen(
  play: Trail,
  question: string,
  optionsIn: (scene: Scene) => [name: string, regimen: Regimen][],
): Promise<void> {
  const scene = sceneOf(play);
  const choices = optionsIn(scene).map(([name, value]) => {
    const wagon = { ...scene.wagon, ...value };
    const week = previewOrder({ ...scene, wagon }, { action: "travel", to: headingOf(scene) });
    const effect = value.pace
      ? `speed ${speedOf(wagon, scene.weather).total.toFixed(1)}, mishap ${percent(week.mishapOdds)}`
      : describeGoods(scene.theme, "food", week.meal);
    const strain = `strain ${wagon.strain} → ${week.strain}, illness ${percent(week.illnessOdds)}`;
    return { value: { name, regimen: value }, name, detail: `${effect}, ${strain}` };
  });
  const chosen = await choose(play.terminal, question, choices);
  if (chosen && (await send(play, { type: "set", turn: play.view.turn, ...chosen.regimen }))) {
    play.terminal.say(`${chosen.name} from now on.`);
  }
}

async function answer(play: Trail): Promise<void> {
  const { theme, wagon } = sceneOf(play);
  const event = promptFor(theme, wagon);
  if (!event) return play.terminal.say("Nothing is waiting for your answer.");
  const choices = event.choices.map(({ id, label, price, outcomes }) => {
    const upshots = outcomes.map(({ odds, text }) =>
      odds < 1 ? `${percent(odds)}: ${text}` : text,
    );
    return {
      value: id,
      name: label,
      detail: [price && `costs ${price}`, ...upshots].filter(Boolean).join("; "),
    };
  });
  const choice = await choose(play.terminal, `${event.title}: which?`, choices);
  if (choice) await send(play, { type: "answer", turn: play.view.turn, choice });
}

async function carve(play: Trail): Promise<void> {
  if (sceneOf(play).wagon.party.every(({ health }) => health > 0)) {
    return play.terminal.say("Nobody in your party has died.");
  }
  const text = await play.terminal.ask("The epitaph?");
  if (text && (await send(play, { type: "epitaph", text }))) play.terminal.say("It is carved.");
}

async function confirms({ terminal }: Trail, question: string): Promise<boolean> {
  return /^y/i.test(await terminal.ask(`${question} (y/n)?`));
}

async function buyLoad(play: Trail): Promise<void> {
  const scene = sceneOf(play);
  const load = suggestLoad(scene);
  if (load.length === 0) return play.terminal.say("There is nothing more worth loading.");
  const lots = load.map(({ good, quantity }) => describeGoods(scene.theme, good, quantity));
  const total = formatMoney(load.reduce((sum, { cost }) => sum + cost, 0));
  play.terminal.say(`For the road ahead: ${lots.join(", ")}.`);
  if (!(await confirms(play, `Buy that for ${total}`))) return;
  for (const { good, quantity } of load) {
    if (!(await send(play, { type: "trade", turn: play.view.turn, good, quantity }))) return;
  }
  play.terminal.say("Loaded.");
}

async function buyRumour(play: Trail): Promise<void> {
  const price = marketFor(sceneOf(play))?.rumourPrice;
  // With none for sale, the rules say why.
  if (!price || (await confirms(play, `Pay ${formatMoney(price)} for a rumour`))) {
    await send(play, { type: "rumour", turn: play.view.turn });
  }
}
