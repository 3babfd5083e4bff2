import type { Logger } from "../telemetry/logger.ts";

const DRAIN_MS = 8000;

/** Drains and exits on SIGTERM or Ctrl-C. What was acknowledged is safe however this ends. */
export function stopOnSignal(logger: Logger, drain: () => Promise<void>): void {
  let stopping = false;

  function giveUp(err: unknown): never {
    logger.error({ err }, "stopped without draining");
    process.exit(1);
  }

  function stop(signal: NodeJS.Signals): void {
    // Under npm, one Ctrl-C arrives twice.
    if (stopping) return;
    stopping = true;
    logger.info({ signal }, "draining");
    setTimeout(() => giveUp(new Error(`Still busy after ${DRAIN_MS} ms.`)), DRAIN_MS);
    drain().then(() => {
      logger.info("stopped");
      process.exit(0);
    }, giveUp);
  }

  process.on("SIGTERM", stop);
  process.on("SIGINT", stop);
}
