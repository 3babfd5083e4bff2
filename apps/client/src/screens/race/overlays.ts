import { useEffect, useState } from "preact/hooks";
import { newsOf } from "../../panels/field.ts";
import { kitOf } from "../../panels/kits.ts";
import type { RoomRace } from "./room.ts";

/** The share of the map's height and width that the notes may lie over. */
const NOTES_CORNER = 0.45;

/** Whether the vehicle is in the bottom left corner, which the notes must then leave. */
export function isUnderNotes(race: RoomRace, id: string): boolean {
  const { rows, cols } = kitOf(race).extent(race);
  const at = race.wagons[id]?.at;
  return !!at && rows - at.row <= rows * NOTES_CORNER + 1 && at.col < cols * NOTES_CORNER;
}

const GLANCE_MS = 2500;
const READING_MS_A_LETTER = 50;

/** On a small screen the news lies over the map, until it has been read or the map is touched. */
export function useFreshNews(race: RoomRace, id: string): [boolean, () => void] {
  const text = newsOf(race, id)
    .map((note) => note.text)
    .join(" ");
  const edition = `${race.turn} ${text}`;
  const [read, setRead] = useState("");
  const putAway = (): void => setRead(edition);
  useEffect(() => {
    const timer = setTimeout(putAway, GLANCE_MS + READING_MS_A_LETTER * text.length);
    return () => clearTimeout(timer);
  }, [edition]);
  return [read !== edition, putAway];
}
