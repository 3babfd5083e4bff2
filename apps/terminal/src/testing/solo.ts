import { Readable, Writable } from "node:stream";
import { Terminal } from "../io/terminal.ts";
import { playAt } from "../play/game.ts";
import { sitAlone } from "../tables/solo.ts";

/** Pipes lines into a solo game, and gives what it printed and the player's vehicle at the end. */
export async function playAlone(flags, lines: string[]) {
  let printed = "";
  const output = new Writable({
    write(chunk, _, done) {
      printed += chunk;
      done();
    },
  });
  const { value: table } = await sitAlone(flags);
  await playAt(table, new Terminal(Readable.from([lines.join("\n")]), output));
  const { race, id } = table.state;
  return { printed, race, own: race.wagons[id] };
}
