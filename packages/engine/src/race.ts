import { isKeyOf } from "./core/records.ts";
import { accept, type Result, refuse } from "./core/result.ts";
import {
  type GameId,
  gameOf,
  type Race,
  type RaceCommand,
  type RaceSetup,
  type RaceView,
} from "./games/index.ts";

export function startRace(scenario: GameId, setup: RaceSetup): Result<Race> {
  return gameOf({ scenario }).start(setup);
}

/** Whether `addRacer` has a place for one more. */
export function takesLatecomers(race: Race): boolean {
  return !race.results && !!gameOf(race).addRacer;
}

export function addRacer(race: Race, entry: RaceSetup["racers"][number]): Result<Race> {
  const added = takesLatecomers(race) && gameOf(race).addRacer?.(race, entry);
  return added ? accept(added) : refuse("unsupported", "joinNext");
}

/**
 * Applies one racer's command. It never resolves the turn: the caller decides when to.
 * `now`, in ms, only times a game of skill.
 */
export function applyCommand(
  race: Race,
  racerId: string,
  command: RaceCommand,
  now = 0,
): Result<Race> {
  if (!isKeyOf(race.racers, racerId)) return refuse("not-racing", "notInRace");
  if ("turn" in command) {
    if (race.results) return refuse("not-racing", "raceOver");
    if (command.turn !== race.turn) {
      return refuse("stale-turn", "staleTurn", { given: command.turn, turn: race.turn });
    }
    if (race.racers[racerId]?.status !== "racing") {
      return refuse("not-racing", "journeyEnded");
    }
  }
  return gameOf(race).act(race, racerId, command, now);
}

/** The racers who are still under way and have given no order this turn, in seat order. */
export function awaitedRacers(race: Race): string[] {
  if (race.results) return [];
  return race.seats.filter((id) => race.racers[id]?.status === "racing" && !race.orders[id]);
}

export function resolveTurn(race: Race): Race {
  return race.results ? race : gameOf(race).resolve(race);
}

/** Made-up names and epitaphs replace those that a racer's player wrote. */
export function dropChosenWords(race: Race, racerId: string): Race {
  return isKeyOf(race.racers, racerId) ? gameOf(race).dropChosenWords(race, racerId) : race;
}

/** The same for a spectator's view. Given the race's seed, it makes up the same words. */
export function dropWordsFromView<View extends RaceView>(
  view: View,
  racerId: string,
  seed: string,
): View {
  if (!isKeyOf(view.racers, racerId)) return view;
  return { ...view, ...gameOf(view).dropWordsFromView(view, racerId, seed) };
}

/** The only way from a race's state to its viewers. Null stands for a spectator. */
export function projectRace(race: Race, racerId: string | null): RaceView {
  return gameOf(race).project(race, racerId);
}

/** True if two states differ only in other racers' secrets, so that a viewer's view is the same. */
export function looksTheSame(
  one: Race | null,
  other: Race | null,
  racerId: string | null,
): boolean {
  if (one === other || !one || !other) return one === other;
  const { secrets } = gameOf(other);
  type Parts = Record<string, Record<string, unknown>>;
  const [before, after] = [one, other] as unknown as [Parts, Parts];
  const keys = Object.keys(after);
  const isSame = (key: string): boolean =>
    before[key] === after[key] ||
    (secrets.includes(key) && (!racerId || before[key]?.[racerId] === after[key]?.[racerId]));
  return keys.every(isSame) && keys.length === Object.keys(before).length;
}

/** A spectator's view under one racer's fog, or under that of several: what all of them have seen. */
export function narrowView<View extends RaceView>(view: View, racerIds: readonly string[]): View {
  return { ...view, ...gameOf(view).narrow(view, racerIds) };
}

/** A view's map as text. It marks the given racer's vehicle, or for null every vehicle. */
export function printMap(view: RaceView, racerId: string | null): string {
  return gameOf(view).print(view, racerId);
}
