import type { Logger } from "../telemetry/logger.ts";

const DRAIN_MS = 8000;
const SHELL_CHECK_MS = 200;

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

  // npm passes a signal only to the shell that it started us in, which may die without passing it on.
  const { npm_package_name: name, npm_lifecycle_event: script } = process.env;
  if (name === "oxbow" && script === "start") {
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && stop("SIGHUP"), SHELL_CHECK_MS).unref();
  }
}
