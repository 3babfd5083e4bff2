import { MISHAP, PROFESSION } from "../../content/tuning.ts";
import { round } from "../../numbers.ts";
import { pick } from "../../random.ts";
import { describeTime } from "./describe.ts";
import { luck, note, stow, type Week } from "./week.ts";

/** Rolls for a breakdown or a lame ox, at the odds that the player was shown. */
export function riskMishap(week: Week, odds: number): void {
  const { wagon, theme } = week;
  const random = luck(week, "mishap");
  if (random() >= odds) return;

  const percent = Math.round(odds * 100);
  // Bad luck never takes the last ox.
  if (random() < MISHAP.lameShare && wagon.cargo.oxen > 1) {
    stow(week, "oxen", -1);
    wagon.delay += MISHAP.lameWeeks;
    note(week, "mishap", "lameOx", { odds: percent });
    return;
  }
  const spared = stow(week, "parts", -1) < 0;
  const repair = spared ? MISHAP.repairWeeks : MISHAP.repairWeeksWithoutParts;
  const weeks = repair * PROFESSION[wagon.profession].woodwork;
  wagon.delay += weeks;
  note(week, "mishap", spared ? "repaired" : "patchedUp", {
    part: pick(theme.parts, random),
    time: describeTime(theme, round(weeks, 1)),
    odds: percent,
  });
}
