import {
  applyCommand,
  projectRace,
  type Race,
  type RaceCommand,
  type RaceView,
} from "@oxbow/engine";
import { easy } from "./easy.ts";

export type Level = "easy" | "normal" | "hard";

/** A bot's next commands, from a racer's view alone. Its turn is done once one of them is an order. */
export function decide(_level: Level, view: RaceView, racerId: string): RaceCommand[] {
  return easy(view, racerId);
}

/** A bot looks again after trading or answering, but never more often than this in one turn. */
const MOST_LOOKS = 6;

/** Plays one racer's whole turn, showing the bot only that racer's view. It does not resolve the turn. */
export function playBotTurn(race: Race, racerId: string, level: Level): Race {
  return rehearse(race, racerId, level).played;
}

/** The commands of that turn, for a caller whose race may move on while the bot thinks. */
export function planBotTurn(race: Race, racerId: string, level: Level): RaceCommand[] {
  return rehearse(race, racerId, level).commands;
}

function rehearse(
  race: Race,
  racerId: string,
  level: Level,
): { played: Race; commands: RaceCommand[] } {
  let played = race;
  const commands: RaceCommand[] = [];
  for (let look = 0; look < MOST_LOOKS && !played.orders[racerId]; look++) {
    for (const command of decide(level, projectRace(played, racerId), racerId)) {
      const result = applyCommand(played, racerId, command);
      if (!result.ok) continue;
      played = result.value;
      commands.push(command);
    }
  }
  return { played, commands };
}
