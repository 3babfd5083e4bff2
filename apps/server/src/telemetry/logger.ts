import { type LevelWithSilent, type Logger as Pino, pino } from "pino";

export type Logger = Pick<Pino, "debug" | "info" | "warn" | "error">;

/** One JSON object a line on standard error, which also keeps players' text from forging a line. */
export function createLogger(level: LevelWithSilent): Logger {
  const output = pino.destination({ dest: 2, sync: true, maxLength: 1024 * 1024 });
  // Logs on a full disk must not stop the game.
  output.on("error", () => {});
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      redact: ["token", "*.token"],
    },
    output,
  );
}
