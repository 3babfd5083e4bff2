import { Hangup, type Terminal } from "../io/terminal.ts";
import { folded } from "../io/text.ts";
import type { Desk } from "../kits/kit.ts";
import { kitOf } from "../kits/kits.ts";
import { isRacing, nameOf, type Table, type TableState } from "../tables/table.ts";
import { purseOf } from "./market.ts";
import { findVerb, listVerbs } from "./menu.ts";
import { hasMovedOn, tellNews } from "./news.ts";
import { QUIT, verbsFor } from "./verbs.ts";

/** Plays until the player quits, the input ends or there is nothing left to play. */
export async function playAt(table: Table, terminal: Terminal): Promise<void> {
  const desk = { table, terminal };
  const session: Session = { ...desk, atPrompt: false, sawRace: false };
  const hear = (before: TableState): void => {
    session.sawRace ||= table.state.race?.results === null;
    tellNews(desk, before);
    if (table.state.dismissal) terminal.hangUp();
    else if (session.atPrompt && hasMovedOn(before, table.state)) showPrompt(desk);
    terminal.wake();
  };
  table.onChange(hear);
  hear({ ...table.state, race: null, room: null });

  try {
    const seated = (): boolean => table.state.race !== null || table.state.room !== null;
    await terminal.until(seated, { patient: () => !table.state.offline });
    await takeCommands(session);
  } catch (error) {
    if (!(error instanceof Hangup)) throw error;
  } finally {
    terminal.hangUp();
    const { race: view, id } = table.state;
    await table.leave();
    terminal.say(...(view?.racers[id] ? [kitOf(view).totals({ view, id })] : []), "Goodbye.");
  }
}

interface Session extends Desk {
  atPrompt: boolean;
  /** A room's last race may have ended before the player came. */
  sawRace: boolean;
}

async function takeCommands(session: Session): Promise<void> {
  const { table, terminal } = session;
  for (;;) {
    if (!terminal.interactive) await terminal.until(() => isReadyForLine(session));
    // A person in a room stays for the rematch.
    if (isOver(session) && !(terminal.interactive && table.state.room)) return;
    showPrompt(session);
    session.atPrompt = true;
    const line = await terminal.ask(">");
    session.atPrompt = false;
    const verb = findVerb(terminal, verbsFor(table.state), line);
    if (verb === QUIT) return;
    await verb?.run({ table, terminal });
  }
}

function isOver({ table, sawRace }: Session): boolean {
  return sawRace && table.state.race?.results !== null;
}

/** Piped lines are meant one for each moment of choice, so they wait for the start and for each turn. */
function isReadyForLine(session: Session): boolean {
  const { state } = session.table;
  const { race, room, id } = state;
  if (!room || isOver(session)) return true;
  const letter = folded(session.terminal.next ?? "").charAt(0);
  if (room.phase !== "racing") return letter === "q" || (letter === "b" && room.hostId === id);
  if (!race?.racers[id]) return true;
  return isRacing(state) && !room.members[id]?.ready;
}

function showPrompt({ table, terminal }: Desk): void {
  terminal.say("");
  terminal.stress(whereabouts(table.state));
  terminal.stress(listVerbs(verbsFor(table.state)), "dim");
}

function whereabouts(state: TableState): string {
  const { race: view, room, id } = state;
  if (room && room.phase !== "racing") {
    const host = room.hostId === id ? "you" : nameOf(state, room.hostId);
    return `Waiting for ${host} to start ${view ? "a rematch" : "the race"}`;
  }
  if (!view?.racers[id]) return "Watching";
  const awaited = Object.entries(room?.members ?? {}).filter(
    ([other, { ready }]) => !ready && view.racers[other]?.status === "racing",
  );
  const names = awaited.map(([, { name }]) => name);
  const waiting = names.length > 3 ? `${names.length} others` : names.join(", ");
  return [
    kitOf(view).location({ view, id }),
    purseOf({ view, id }),
    ...(room?.members[id]?.ready && waiting ? [`order given, waiting for ${waiting}`] : []),
  ].join(" · ");
}
