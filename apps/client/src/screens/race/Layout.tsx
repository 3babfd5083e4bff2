import type { Position } from "@oxbow/engine";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useGame } from "../../ui/game-ui.ts";
import { Figures } from "../../ui/panels/Figures.tsx";
import { Gazette } from "../../ui/panels/Gazette.tsx";
import { News } from "../../ui/panels/Journal.tsx";
import { useRaceState } from "../../ui/panels/race-state.ts";
import type { Page } from "../../ui/panels/types.ts";
import { type Playback, useHeld } from "../../ui/scenes/useScenes.ts";
import { Drawer, pageShortcuts } from "./Drawer.tsx";
import { Help } from "./Help.tsx";
import { type Keys, useKeys } from "./keys.ts";
import { OverMap } from "./OverMap.tsx";
import { headlinesOf, isUnderPrompts, useFreshNews } from "./overlays.ts";
import type { ScreenContext } from "./racer-context.ts";
import { isUnderWay } from "./room.ts";
import { TopBar } from "./TopBar.tsx";
import "./Layout.css";

interface Props {
  /** The racer that the screen is about. */
  context: ScreenContext;
  playback: Playback;
  /** What the player's vehicle will do if the deadline comes first. */
  fallback?: string;
  drawMap(onHover: (at: Position | null) => void): VNode;
  /** The square last picked, by finger or by key. */
  pointedAt: Position | null;
  /** Says whose the vitals are, if not the viewer's. */
  subject?: VNode;
  /** Cards and advice: under or beside the map on a phone, over a corner of it elsewhere. */
  prompts?: ComponentChildren;
  cardCount?: number;
  orders: ComponentChildren;
  pages: Page[];
  keys: Keys;
  /** For screen readers: the turn's news, and the order being drafted. */
  spoken: string[];
  spokenOrder?: string | null;
}

/** The race screen's layout, for racers and spectators in every game. */
export function Layout(props: Props): VNode {
  const { context, playback, pointedAt, cardCount = 0 } = props;
  const { t, race, id } = context;
  const game = useGame();
  const state = useRaceState();
  const { isWide } = state;
  const [pages, figures] = useHeld([props.pages, game.vitals(context)] as const, playback);
  const mapArea = useRef<HTMLDivElement>(null);
  const hovered = useSignal<Position | null>(null);
  const [helping, setHelping] = useState(false);
  const [newsIsFresh, dismissNews] = useFreshNews(game, context, !!playback.scene);
  const shortcuts = [
    ...props.keys.shortcuts,
    ...pageShortcuts(state, pages),
    { key: "?", label: t("race.keys.help"), run: () => setHelping(true) },
  ];
  useKeys({ ...props.keys, shortcuts }, mapArea);

  const crowded = state.isCrowded(cardCount);

  // Drafting an order seldom changes these, and a slow phone feels every part that is redrawn.
  const vitals = useMemo(
    () => <Figures class="vitals" label={t("race.vitals")} figures={figures} />,
    [t, JSON.stringify(figures)],
  );
  const bar = useMemo(
    () => <TopBar race={race} markedId={id} fallback={props.fallback} />,
    [race, id, props.fallback],
  );
  const [headlines, surroundings] = useMemo(
    () => [
      headlinesOf(game, context).join(". "),
      game.squares.surroundings(context).map((line) => <li key={line}>{line}</li>),
    ],
    [race, id, t],
  );

  return (
    <main class={`race ${crowded ? "race-crowded" : ""}`}>
      {bar}
      {isWide.value && <Gazette race={race} shape="strip" />}
      <div
        class={`race-board ${isUnderPrompts(game, context, cardCount > 0) ? "race-board-flipped" : ""}`}
      >
        <div
          ref={mapArea}
          class="race-map"
          role="application"
          aria-label={t("race.map")}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys work here.
          tabIndex={0}
          onPointerUp={dismissNews}
        >
          {props.drawMap((at) => {
            hovered.value = at;
          })}
        </div>
        <OverMap {...{ context, playback, hovered, pointedAt, cardCount, newsIsFresh }} />
        <div class="race-prompts">{props.prompts}</div>
      </div>
      <div class="race-orders">
        {!isWide.value && vitals}
        {props.orders}
      </div>
      <Drawer pages={pages} onHelp={() => setHelping(true)}>
        {isWide.value && props.subject}
        {isWide.value && vitals}
        {isWide.value && isUnderWay(race, id) && <News race={race} id={id} />}
      </Drawer>
      <div class="visually-hidden">
        <p role="status">{headlines}</p>
        <p role="status" data-testid="spoken">
          {t("race.spoken.turn", { turn: race.turn })} {props.spoken.join(" ")}
        </p>
        <p role="status">
          {pointedAt && `${game.squares.describe(context, pointedAt)}. ${props.spokenOrder ?? ""}`}
        </p>
        <section aria-label={t("race.surroundings")}>
          <h2>{t("race.surroundings")}</h2>
          <ul>{surroundings}</ul>
        </section>
      </div>
      {helping && (
        <Help context={context} shortcuts={shortcuts} onClose={() => setHelping(false)} />
      )}
    </main>
  );
}
