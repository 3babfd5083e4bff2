import type { Note } from "./notes.ts";
import type { Result } from "./result.ts";

/** The names that a player chooses before the race. Any that is missing is made up. */
export interface ChosenNames {
  wagonName?: string;
  party?: string[];
}

export interface Setup<Outfit = ChosenNames> {
  seed: string;
  /** In seat order. */
  racers: ({ id: string } & Outfit)[];
}

export type Status = "racing" | "arrived" | "lost";

/** What everyone knows about a racer. */
export interface Racer {
  seat: number;
  /** The vehicle's name. */
  name: string;
  status: Status;
  /** From 1, in a race between teams. */
  team?: number;
}

export interface Placing {
  id: string;
  place: number;
}

/** The part of a race that every viewer of every game gets. */
export interface RaceFacts {
  turn: number;
  /** The race ends when this turn has resolved, if not before. */
  lastTurn: number;
  racers: Record<string, Racer>;
  /** Rough standings: how far along each racer is, in percent, to the nearest ten below. */
  progress: Record<string, number>;
  results: Placing[] | null;
  /** With the results, one for each racer. Its `count` is the figure that it states. */
  awards?: Record<string, Note>;
}

export interface RaceCore<Order> extends RaceFacts {
  seed: string;
  /** Racer ids in seat order. Rules go by seat, never by id or by arrival. */
  seats: string[];
  /** This turn's orders, secret until it resolves. */
  orders: Record<string, Order>;
}

/** All that differs between one game and another. Every function is pure. */
export interface Game<Options extends Setup, Race, View, Command> {
  /** The race's records, by racer, whose entries show to their own racer alone. */
  secrets: readonly string[];
  start(setup: Options): Result<Race>;
  /** Adds a racer to a race under way, in a game that has a fair place for one. */
  addRacer?(race: Race, entry: Options["racers"][number]): Race;
  /** The caller has checked the racer and the turn. The command may be another game's. */
  act(race: Race, racerId: string, command: Command, now: number): Result<Race>;
  /** Carries out every order, or a default where there is none, and moves to the next turn. */
  resolve(race: Race): Race;
  /** Replaces whatever a racer's player wrote with made-up words. Play is not affected. */
  dropChosenWords(race: Race, racerId: string): Race;
  /** The same for a spectator's view that was kept, such as a turn of a replay. */
  dropWordsFromView(view: View, racerId: string, seed: string): View;
  /** What a racer may know, which after the finish is more; for null, what a spectator may. */
  project(race: Race, racerId: string | null): View;
  /** A spectator's view, narrowed to what every one of the given racers has seen. */
  narrow(view: View, racerIds: readonly string[]): View;
  /** The view's map as text, marking a racer's own vehicle, or for null every vehicle. */
  print(view: View, racerId: string | null): string;
}
