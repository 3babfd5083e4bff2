import type { Command } from "@oxbow/protocol";
import type { Terminal } from "../io/terminal.ts";
import { folded, quoted, tabulate } from "../io/text.ts";
import type { Desk, Verb } from "../kits/kit.ts";

export function listVerbs(verbs: Verb<never>[]): string {
  return verbs.map(({ name }) => `[${name.charAt(0)}]${name.slice(1)}`).join(" ");
}

/** Only the first letter counts, in either case. Anything else gets an error. */
export function findVerb<Context>(
  terminal: Terminal,
  verbs: Verb<Context>[],
  line: string,
): Verb<Context> | undefined {
  const letter = folded(line).charAt(0);
  const verb = verbs.find(({ name }) => name.charAt(0) === letter);
  if (letter === "?") terminal.say(...tabulate(verbs.map(({ name, help }) => [name, help])));
  else if (!verb) terminal.stress(`${quoted(line)} is not a command here. Type ? for help.`, "red");
  return verb;
}

export interface Choice<Value> {
  value: Value;
  name: string;
  detail?: string;
}

/** Lists some choices and takes one by number or name. A blank line, or a wrong one, takes none. */
export async function choose<Value>(
  terminal: Terminal,
  question: string,
  choices: Choice<Value>[],
): Promise<Value | undefined> {
  const rows = choices.map(({ name, detail = "" }, index) => [`${index + 1}.`, name, detail]);
  terminal.say(...tabulate(rows));
  const answer = await terminal.ask(question);
  if (answer === "") return undefined;
  const byNumber = /^\d+$/.test(answer) ? choices[Number(answer) - 1] : undefined;
  const matches = byNumber ? [byNumber] : matching(choices, answer);
  if (matches.length === 1) return matches[0]?.value;
  terminal.stress(unmatched(answer, matches, "is not one of those"), "red");
  return undefined;
}

/** Those with exactly that name, or else those with a word that begins so. */
export function matching<Named extends { name: string }>(all: Named[], typed: string): Named[] {
  const wanted = folded(typed);
  const tests = [
    (name: string) => name === wanted,
    (name: string) => name.startsWith(wanted),
    (name: string) => name.includes(` ${wanted}`),
  ];
  const found = tests.map((test) => all.filter(({ name }) => test(folded(name))));
  return found.find((some) => some.length > 0) ?? [];
}

export function unmatched(typed: string, matches: { name: string }[], otherwise: string): string {
  const names = matches.map(({ name }) => name).join(" or ");
  return `${quoted(typed)} ${names ? `could be ${names}` : otherwise}.`;
}

/** Sends a command and says why, if it is refused. */
export async function send({ table, terminal }: Desk, command: Command): Promise<boolean> {
  let accepted: boolean | undefined;
  void table.send(command).then((ack) => {
    accepted = ack.ok;
    if (!ack.ok && !terminal.hungUp) terminal.stress(ack.error.message, "red");
    terminal.wake();
  });
  // The last line of a pipe still gets its answer, unless the server is away.
  await terminal.until(() => accepted !== undefined, { patient: () => !table.state.offline });
  return accepted === true;
}
