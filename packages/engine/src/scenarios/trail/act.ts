import { contains } from "../../map/grid.ts";
import { samePosition } from "../../map/position.ts";
import { expectValue, isKeyOf } from "../../records.ts";
import { accept, type Result, refuse } from "../../result.ts";
import { type OrderCommand, orderIn, type RaceCommand, type Regimen } from "../../turn/commands.ts";
import { describePrice } from "./describe.ts";
import { answerEvent, canAfford, choicesOf } from "./fortune.ts";
import { writeEpitaph } from "./graves.ts";
import { buyRumour, tradeAtDepot } from "./shopping.ts";
import type { TrailRace } from "./state.ts";
import { openWeek, type Week, withWeek } from "./week.ts";

/** Within a turn a racer changes only what is its own, so the order of arrival changes nothing. */
export function act(race: TrailRace, racerId: string, command: RaceCommand): Result<TrailRace> {
  switch (command.type) {
    case "order":
      return giveOrder(race, racerId, command);
    case "set":
      return accept(withRegimen(race, racerId, command));
    case "trade":
      return tradeAtDepot(openWeek(race, racerId), command);
    case "rumour":
      return buyRumour(openWeek(race, racerId));
    case "answer":
      return answer(openWeek(race, racerId), command.choice);
    case "epitaph":
      return writeEpitaph(race, racerId, command.text);
  }
}

function giveOrder(race: TrailRace, racerId: string, command: OrderCommand): Result<TrailRace> {
  const { land } = race;
  const to = "to" in command ? command.to : undefined;
  if (to && !contains(land, to)) {
    const extent = `rows 0 to ${land.rows - 1}, columns 0 to ${land.cols - 1}`;
    return refuse("bad-destination", `(${to.row}, ${to.col}) is off the map: ${extent}.`);
  }
  if (to && samePosition(to, expectValue(race.wagons[racerId], "wagon").at)) {
    return refuse("bad-destination", "You are already there. Pick another square, or rest.");
  }
  const orders = { ...race.orders, [racerId]: orderIn(command) };
  return accept(withRegimen({ ...race, orders }, racerId, command));
}

function withRegimen(race: TrailRace, racerId: string, { pace, rations }: Regimen): TrailRace {
  if (!pace && !rations) return race;
  const regimen = { ...race.regimens[racerId], ...(pace && { pace }), ...(rations && { rations }) };
  return { ...race, regimens: { ...race.regimens, [racerId]: regimen } };
}

function answer(week: Week, choiceId: string): Result<TrailRace> {
  const { wagon, theme } = week;
  if (!wagon.event) return refuse("bad-choice", "Nothing is waiting for your answer.");
  const choices = choicesOf(wagon.event);
  const choice = isKeyOf(choices, choiceId) ? choices[choiceId] : undefined;
  if (!choice) return refuse("bad-choice", `The choices are ${Object.keys(choices).join(", ")}.`);
  if (!canAfford(wagon, choice)) {
    return refuse("cannot-afford", `That takes ${describePrice(theme, choice.price ?? {})}.`);
  }
  answerEvent(week, choiceId);
  return accept(withWeek(week));
}
