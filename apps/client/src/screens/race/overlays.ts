import { formatNote } from "@oxbow/messages";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameUi } from "../../ui/game-ui.ts";
import { newsOf } from "../../ui/panels/notes.ts";
import type { ScreenContext } from "./racer-context.ts";

/** The shares of the map that the prompts may lie over. */
const PROMPTS = { width: 0.45, heightOfAdvice: 0.3, heightWithCards: 0.6 };

/** Whether the vehicle is in the bottom left corner, which the prompts must then leave. */
export function isUnderPrompts(
  game: GameUi,
  { race, id }: ScreenContext,
  hasCards = false,
): boolean {
  const { rows, cols } = game.map.gridOf(race);
  const at = race.wagons[id]?.at;
  const height = hasCards ? PROMPTS.heightWithCards : PROMPTS.heightOfAdvice;
  return !!at && rows - at.row <= rows * height && at.col < cols * PROMPTS.width;
}

/** Whether the vehicle is near the top of the map, where the news would lie over it. */
export function isUnderNews(game: GameUi, { race, id }: ScreenContext): boolean {
  const at = race.wagons[id]?.at;
  return !!at && at.row < Math.min(3, game.map.gridOf(race).rows * 0.3);
}

export function headlinesOf({ gazette }: GameUi, { t, race }: ScreenContext): string[] {
  return (gazette?.pages(race).at(-1) ?? []).map((note) => gazette?.format(t, note, race) ?? "");
}

const GLANCE_MS = 2500;
const READING_MS_A_LETTER = 50;

/** On a small screen the news lies over the map after any scene, until it is read or the map is touched. */
export function useFreshNews(
  game: GameUi,
  context: ScreenContext,
  waits: boolean,
): [boolean, () => void] {
  const { t, race, id } = context;
  const text = useMemo(() => {
    const news = newsOf(race, id).map((note) => formatNote(t, note, race));
    return [...headlinesOf(game, context), ...news].join(" ");
  }, [race, id, t]);
  const newsKey = `${race.turn} ${text}`;
  const [read, setRead] = useState("");
  const dismiss = (): void => setRead(newsKey);
  useEffect(() => {
    if (waits) return undefined;
    const timer = setTimeout(dismiss, GLANCE_MS + READING_MS_A_LETTER * text.length);
    return () => clearTimeout(timer);
  }, [newsKey, waits]);
  return [!waits && read !== newsKey, dismiss];
}
