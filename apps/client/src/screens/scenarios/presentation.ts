import type { RaceView, ThemeId } from "@oxbow/engine";

export interface Words {
  title: string;
  /** The whole game, in a sentence or two. */
  premise: string;
  vehicle: string;
  turn: string;
  turns: string;
  /** What 100% of progress stands for. */
  goal: string;
}

/** All that the screens before and after a race need to know of its scenario. */
export interface Presentation<View extends RaceView = RaceView> {
  label: string;
  pitch: string;
  /** It is run over land, so the host picks a theme and a map, and not a star chart. */
  overland: boolean;
  /** Each racer picks a profession and names a party. */
  crewed: boolean;
  words(theme: ThemeId): Words;
  /** From 0 to 1, exactly, given a spectator's view. */
  progressOf(view: View, racerId: string): number;
  /** How the race ended for one racer, in a few words. */
  outcomeOf(view: View, racerId: string): string;
  /** The scenario's own columns of the results file. */
  figuresOf(view: View, racerId: string): Record<string, string | number>;

  partyOf(view: View, racerId: string): { name: string; alive: boolean }[];
}
