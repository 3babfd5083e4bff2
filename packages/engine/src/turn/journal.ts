import type { Journal, Note } from "./scenario.ts";

/** A view carries this many turns of a journal; a replay has the rest. */
const TURNS_KEPT = 40;

export function withNotes(journal: Journal, turn: number, notes: Note[]): Journal {
  if (notes.length === 0) return journal;
  const written = journal.slice();
  while (written.length <= turn) {
    if (written.length >= TURNS_KEPT) written[written.length - TURNS_KEPT] = [];
    written.push([]);
  }
  written[turn] = (journal[turn] ?? []).concat(notes);
  return written;
}
