import { isKeyOf } from "../records.ts";
import { type Result, refuse } from "../result.ts";
import { type Race, type RaceView, type ScenarioId, scenarioOf } from "../scenarios/registry.ts";
import type { RaceCommand } from "./commands.ts";
import type { RaceSetup } from "./scenario.ts";

export function startRace(scenario: ScenarioId, setup: RaceSetup): Result<Race> {
  return scenarioOf({ scenario }).start(setup);
}

/** Applies one racer's command. It never resolves the turn: the caller decides when to. */
export function applyCommand(race: Race, racerId: string, command: RaceCommand): Result<Race> {
  if (!isKeyOf(race.racers, racerId)) return refuse("not-racing", "You are not in this race.");
  if ("turn" in command) {
    if (race.results) return refuse("not-racing", "The race is over.");
    if (command.turn !== race.turn) {
      return refuse("stale-turn", `That was for turn ${command.turn}; this is turn ${race.turn}.`);
    }
    if (race.racers[racerId]?.status !== "racing") {
      return refuse("not-racing", "Your journey has ended.");
    }
  }
  return scenarioOf(race).act(race, racerId, command);
}

/** The racers who are still under way and have given no order this turn, in seat order. */
export function awaitedRacers(race: Race): string[] {
  if (race.results) return [];
  return race.seats.filter((id) => race.racers[id]?.status === "racing" && !race.orders[id]);
}

export function resolveTurn(race: Race): Race {
  return race.results ? race : scenarioOf(race).resolve(race);
}

/** For a player who is thrown out: their names and epitaphs go, and so do journal lines that quote them. */
export function dropChosenWords(race: Race, racerId: string): Race {
  return isKeyOf(race.racers, racerId) ? scenarioOf(race).dropChosenWords(race, racerId) : race;
}

/** The only door between a race's secrets and its viewers. Null stands for a spectator. */
export function projectRace(race: Race, racerId: string | null): RaceView {
  return scenarioOf(race).project(race, racerId);
}

/** A spectator's view under one racer's fog, or under that of several: what all of them have seen. */
export function narrowView<View extends RaceView>(view: View, racerIds: readonly string[]): View {
  return { ...view, ...scenarioOf(view).narrow(view, racerIds) };
}

/** A view's map as text. It marks the given racer's vehicle, or for null every vehicle. */
export function printMap(view: RaceView, racerId: string | null): string {
  return scenarioOf(view).print(view, racerId);
}
