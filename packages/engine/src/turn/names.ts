import type { Theme } from "../content/theme.ts";
import { type Random, shuffled } from "../random.ts";

type Names = Pick<Theme, "vehicle" | "wagonNames" | "leaders" | "companions">;

/** Each seat takes the next from one shuffled list, so no two are alike while there are enough. */
export function makeUpVehicleName(names: Names, random: Random, seat: number): string {
  const deck = shuffled(names.wagonNames, random);
  return deck[seat % deck.length] ?? names.vehicle;
}

/** A leader, and then companions. */
export function makeUpCrew(names: Names, random: Random, size: number): string[] {
  const [leader = ""] = shuffled(names.leaders, random);
  return [leader, ...shuffled(names.companions, random)].slice(0, size);
}
