import type { Quarry } from "../../content/kinds.ts";
import { FORAGE_FOOD, HUNT, PROFESSION, TERRAIN, TRAVEL } from "../../content/tuning.ts";
import { squareAt } from "../../map/grid.ts";
import type { Square } from "../../map/land.ts";
import { expectValue } from "../../records.ts";
import type { Situation } from "./state.ts";

export interface Hunt {
  /** A party without the ammunition for its quarry settles for less. */
  quarry: Quarry | "forage";
  odds: number;
  food: number;
  ammunition: number;
}

export function squareUnder({ wagon, map }: Situation): Square {
  return expectValue(squareAt(map, wagon.at), "square under the wagon");
}

/** However many have been there first, this share of the grass and game is left. */
const REMNANT = 0.5;

function remaining(takings = 0): number {
  return Math.max(REMNANT, TRAVEL.depletion ** takings);
}

/** The feed that a whole week's grazing gathers where the wagon stands. */
export function grazingYield(situation: Situation): number {
  const { terrain, grazed } = squareUnder(situation);
  const { grazing } = PROFESSION[situation.wagon.profession];
  return Math.round(TERRAIN[terrain].grass * remaining(grazed) * grazing);
}

export function planHunt(situation: Situation, wanted: Quarry = "small"): Hunt {
  const { terrain, hunted } = squareUnder(situation);
  const game = TERRAIN[terrain].game * remaining(hunted);
  const quarry = [wanted, "small" as const].find(
    (candidate) => HUNT[candidate].ammunition <= situation.wagon.cargo.ammunition,
  );
  if (!quarry) {
    // Foraging always feeds the party for longer than it takes, so nobody is stuck starving.
    return {
      quarry: "forage",
      odds: 1,
      food: Math.round(FORAGE_FOOD * Math.max(game, REMNANT)),
      ammunition: 0,
    };
  }
  return { ...HUNT[quarry], quarry, food: Math.round(HUNT[quarry].food * Math.max(game, REMNANT)) };
}
