// Protocol 1 has English where protocol 2 has facts. `t` is English for the view's game and theme.
import type { Journal, Note, NoteKind, RaceView } from "@oxbow/engine";
import { personIn, racersIn, type SquareView, type TrailMap } from "@oxbow/engine/trail";
import {
  formatAward,
  formatEpitaph,
  formatHeadline,
  formatNote,
  formatRacer,
  type Translator,
} from "@oxbow/messages";
import type { NoRace, Replay, RoomView } from "@oxbow/protocol";
import { mapFrames } from "../rooms/history/frames.ts";

interface Sentence {
  kind: NoteKind;
  text: string;
}

/**
 * Takes a view, or its race half and the `room` half that has its players' names. What has not
 * changed stays the same object, so diffs skip it.
 */
export function viewForProtocol1(view: RaceView | NoRace, t: Translator, room?: RoomView): object {
  if (!view.scenario) return view;
  const named = { ...room, ...view };
  const wordNote = (note: Note): string => formatNote(t, note, named);
  const wagons: Record<string, object> = {};
  for (const [id, wagon] of Object.entries<{ journal?: Journal }>(view.wagons)) {
    const { journal } = wagon;
    wagons[id] = journal ? { ...wagon, journal: wordJournal(journal, named, wordNote) } : wagon;
  }
  const awards = view.awards && wordAwards(view.awards, t);
  if (named.scenario !== "trail") return { ...view, wagons, awards };
  const gazette = wordJournal(named.gazette, named, (note) => formatHeadline(t, note, named));
  return { ...view, map: wordMap(named.map, t), wagons, gazette, awards };
}

export function replayForProtocol1(replay: Replay, t: Translator): Promise<object> {
  return mapFrames(replay, (frame) => viewForProtocol1(frame, t));
}

function wordAwards(awards: Record<string, Note>, t: Translator): Record<string, Sentence> {
  const word = (note: Note): Sentence => ({
    kind: note.kind,
    text: t("award.line", formatAward(t, note)),
  });
  return Object.fromEntries(Object.entries(awards).map(([id, note]) => [id, word(note)]));
}

function wordJournal(journal: Journal, view: RaceView, word: (note: Note) => string): Sentence[][] {
  const wordNote = (note: Note) => ({ kind: note.kind, text: word(note) });
  const wordTurn = (notes: Note[]) => untilRenamed(notes, view, () => notes.map(wordNote));
  return untilRenamed(journal, view, () => journal.map(wordTurn));
}

interface Worded {
  /** The notes that quote a name or an epitaph, and what they quoted. */
  quoting: Note[];
  quoted: string;
  sentences: unknown;
}

const wordedNotes = new WeakMap<Note[] | Journal, Worded>();

/** Words notes once, and again only when something that they quote has changed. */
function untilRenamed<Words>(notes: Note[] | Journal, view: RaceView, word: () => Words): Words {
  const known = wordedNotes.get(notes);
  const quoting = known?.quoting ?? notes.flat().filter((note) => quotedBy(note, view));
  const quoted = quoting.map((note) => quotedBy(note, view)).join("\n");
  if (known?.quoted === quoted) return known.sentences as Words;
  const sentences = word();
  wordedNotes.set(notes, { quoting, quoted, sentences });
  return sentences;
}

/** Places keep their names, so only racers, people and epitaphs count. */
function quotedBy({ params }: Note, view: RaceView): string | undefined {
  if (view.scenario !== "trail") return undefined;
  if ("grave" in params) {
    const grave = view.map.squares[Number(params.square)]?.graves?.[Number(params.grave)];
    return `${grave?.name}\n${grave?.stockEpitaph}\n${grave?.epitaph}`;
  }
  const racers = racersIn(params).map((id) => formatRacer(view, id));
  return racers.length > 0 ? [...racers, personIn(view, params)].join("\n") : undefined;
}

const wordedMaps = new WeakMap<TrailMap, TrailMap>();

function wordMap(map: TrailMap, t: Translator): TrailMap {
  const worded = wordedMaps.get(map) ?? {
    ...map,
    squares: map.squares.map((square) => square && wordGraves(square, t)),
  };
  wordedMaps.set(map, worded);
  return worded;
}

function wordGraves(square: SquareView, t: Translator): SquareView {
  const graves = square.graves?.map((grave) =>
    grave.stockEpitaph === undefined ? grave : { ...grave, epitaph: formatEpitaph(t, grave) },
  );
  return graves ? { ...square, graves } : square;
}
