import type { Offer, RaceView } from "@oxbow/engine";
import type { Terminal } from "../io/terminal.ts";
import type { Table } from "../tables/table.ts";

export interface Desk {
  terminal: Terminal;
  table: Table;
}

/** The race as it stood when a command was typed, so a slow answer can't land in the next turn. */
export interface Seated<View = RaceView> {
  view: View;
  id: string;
}

export type Play<View = RaceView> = Desk & Seated<View>;

/** Its name's first letter calls it. */
export interface Verb<Context> {
  name: string;
  help: string;
  run(context: Context): Promise<void> | void;
}

export interface Stall {
  name: string;
  factor: number;
  offers: (Omit<Offer, "good"> & { good: string })[];
}

/** All that differs in the terminal between one scenario and another. */
export interface Kit<View = RaceView> {
  /** What the scenario is about, said once. */
  opening(view: View): string;
  /** The turn, and what everyone knows of it. */
  heading(view: View): string;
  /** Where a vehicle is. */
  location(seated: Seated<View>): string;
  /** What the racer should know before each order. */
  briefing(seated: Seated<View>): string[];
  /** The vehicle and those aboard, in full. */
  details(seated: Seated<View>): string[];
  /** Printed under the map. */
  legend(seated: Seated<View>): string[];
  /** The total distance and the fuel left. */
  totals(seated: Seated<View>): string;
  goods(view: View): Record<string, { name: string; use: string; price: number }>;
  /** The local market, or why there is none. */
  stall(seated: Seated<View>): Stall | string;
  /** Asks for a destination and goes there. The map has been printed. */
  travel(play: Play<View>): Promise<void>;
  /** Commands beyond the classic ones, on letters that those don't use. */
  verbs: Verb<Play<View>>[];
  marketVerbs: Verb<Play<View>>[];
}
