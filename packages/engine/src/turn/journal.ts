import type { Journal, Note } from "./scenario.ts";

/** A view carries this many turns of a journal; a replay has the rest. */
const TURNS_KEPT = 40;

export function withNotes(journal: Journal, turn: number, notes: Note[]): Journal {
  if (notes.length === 0) return journal;
  const kept = { ...journal, [turn]: [...(journal[turn] ?? []), ...notes] };
  delete kept[turn - TURNS_KEPT];
  return kept;
}
