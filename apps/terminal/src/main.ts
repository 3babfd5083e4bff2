#!/usr/bin/env node
import { readFlags } from "./flags.ts";
import { Terminal } from "./io/terminal.ts";
import { printable } from "./io/text.ts";
import { playAt } from "./play/game.ts";
import { sitInRoom } from "./tables/room.ts";
import { sitAlone } from "./tables/solo.ts";

const flags = readFlags(process.argv.slice(2));
const table = flags.link === undefined ? await sitAlone(flags) : await sitInRoom(flags.link, flags);
if (table.ok) {
  const terminal = new Terminal(process.stdin, process.stdout);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.once(signal, () => terminal.hangUp());
  await playAt(table.value, terminal);
  if (table.value.state.dismissal) process.exitCode = 1;
} else {
  console.error(printable(table.error.message));
  process.exitCode = 1;
}
