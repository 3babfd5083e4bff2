import type { ChartId, Profession, ThemeId } from "../content/kinds.ts";
import type { MapOptions } from "../map/generate.ts";
import type { Result } from "../result.ts";
import type { Order, RaceCommand } from "./commands.ts";

/** What a player chooses before the race. The theme makes up any name that is missing. */
export interface Outfit {
  profession?: Profession;
  wagonName?: string;
  party?: string[];
}

export interface RaceSetup extends MapOptions {
  seed: string;
  /** In seat order. */
  racers: ({ id: string } & Outfit)[];
  theme?: ThemeId;
  /** A text map, used instead of generating one. */
  map?: string;
  /** Space Trader's stars; generated if left out. */
  chart?: ChartId;
}

export type Status = "racing" | "arrived" | "lost";

/** What everyone knows about a racer. */
export interface Racer {
  seat: number;
  /** The vehicle's name. */
  name: string;
  status: Status;
  profession?: Profession;
}

export interface Placing {
  id: string;
  place: number;
}

/** One line of a journal. The kind lets a client pick a picture for it. */
export interface Note {
  kind:
    | "travel"
    | "rest"
    | "hunt"
    | "river"
    | "swamped"
    | "mishap"
    | "illness"
    | "warning"
    | "recovery"
    | "death"
    | "grave"
    | "place"
    | "rumour"
    | "event"
    | "finish";
  text: string;
}

/** Notes by turn, from the outset at 0 to the last turn that has any. */
export type Journal = Note[][];

/** The part of a race that every viewer of every scenario gets. */
export interface RaceFacts {
  turn: number;
  /** The race ends when this turn has resolved, if not before. */
  lastTurn: number;
  racers: Record<string, Racer>;
  /** Rough standings: how far along each racer is, in percent, to the nearest ten below. */
  progress: Record<string, number>;
  results: Placing[] | null;
}

export interface RaceCore extends RaceFacts {
  seed: string;
  /** Racer ids in seat order. Rules go by seat, never by id or by arrival. */
  seats: string[];
  /** This turn's orders, secret until it resolves. */
  orders: Record<string, Order>;
}

/** All that differs between one game and another. Every function is pure. */
export interface Scenario<Race extends RaceCore, View extends RaceFacts> {
  start(setup: RaceSetup): Result<Race>;
  /** The caller has checked that the racer exists and that the command is for this turn. */
  act(race: Race, racerId: string, command: RaceCommand): Result<Race>;
  /** Carries out every order, or a default where there is none, and moves to the next turn. */
  resolve(race: Race): Race;
  /** Replaces whatever a racer's player wrote with made-up words. Play is not affected. */
  dropChosenWords(race: Race, racerId: string): Race;
  /** What a racer may know, which after the finish is more; for null, what a spectator may. */
  project(race: Race, racerId: string | null): View;
  /** A spectator's view, narrowed to what every one of the given racers has seen. */
  narrow(view: View, racerIds: readonly string[]): View;
  /** The view's map as text, marking a racer's own vehicle, or for null every vehicle. */
  print(view: View, racerId: string | null): string;
}
