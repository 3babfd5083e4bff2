import { isolate } from "@oxbow/messages";
import { computed } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { shortList } from "../../ui/panels/format.ts";
import { useRaceState } from "../../ui/panels/race-state.ts";
import type { Advice, Page } from "../../ui/panels/types.ts";
import type { ScreenContext } from "./racer-context.ts";
import { arrivalsIn, turnsLeft } from "./room.ts";

export function closingAdvice({ t, race, names }: ScreenContext): Advice[] {
  const arrivals = arrivalsIn(race).map((id) => isolate(names[id] ?? ""));
  if (arrivals.length === 0) return [];
  const text = t("race.closing", {
    names: shortList(t, arrivals),
    count: arrivals.length,
    turns: turnsLeft(race),
  });
  return [{ icon: "finish", tone: "plain", text }];
}

/** A wide screen opens a page that has a new notice. A small one points it out, for a turn. */
export function usePageNotice(pages: Page[], turn: number): Advice[] {
  const state = useRaceState();
  const page = pages.find(({ notice }) => notice);
  const text = page?.notice?.text;
  const [seen, setSeen] = useState<string>();
  // Computed, so that opening another page does not render the whole screen.
  const open = useMemo(() => computed(() => state.openPage.value === page?.id), [page?.id]).value;
  useEffect(() => {
    if (!page) return undefined;
    const close = (): void => {
      if (state.openPage.value === page.id) state.showPage(null);
    };
    if (state.isWide.value) state.showPage(page.id);
    else close();
    return close;
  }, [text]);
  useEffect(() => () => setSeen(text), [turn, open]);
  if (!page?.notice || text === seen || open || state.isWide.value) return [];
  const remedy = { label: page.notice.label, run: () => state.showPage(page.id) };
  return [{ icon: page.icon, tone: "plain", text: page.notice.text, remedy }];
}
