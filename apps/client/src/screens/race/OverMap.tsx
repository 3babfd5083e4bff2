import type { Position } from "@oxbow/engine";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useGame } from "../../ui/game-ui.ts";
import { Gazette } from "../../ui/panels/Gazette.tsx";
import { News } from "../../ui/panels/Journal.tsx";
import { useRaceState } from "../../ui/panels/race-state.ts";
import { ScenePlayer } from "../../ui/scenes/ScenePlayer.tsx";
import type { Playback } from "../../ui/scenes/useScenes.ts";
import { isUnderNews } from "./overlays.ts";
import { RecentReactions } from "./Reactions.tsx";
import type { ScreenContext } from "./racer-context.ts";
import { isUnderWay } from "./room.ts";

interface CaptionProps {
  context: ScreenContext;
  hovered: Signal<Position | null>;
  pointedAt: Position | null;
}

interface Props extends CaptionProps {
  playback: Playback;
  cardCount: number;
  newsIsFresh: boolean;
}

/** What lies over the top of the map: the scene, the news, and the square that is pointed at. */
export function OverMap(props: Props): VNode {
  const { context, playback, hovered, pointedAt, cardCount, newsIsFresh } = props;
  const { t, race, id } = context;
  const game = useGame();
  const state = useRaceState();
  const { isWide, openPage } = state;
  const showsNews = !isWide.value && newsIsFresh && !openPage.value;
  const mapIsFree =
    isWide.value || !(showsNews || state.isCrowded(cardCount + 1) || pointedAt || openPage.value);
  const news = useMemo(() => {
    const brief = { lines: cardCount > 0 ? 1 : 2, onMore: () => state.showPage("journal") };
    return (
      <>
        <Gazette race={race} shape="page" most={cardCount > 0 ? 1 : 3} />
        {isUnderWay(race, id) && <News race={race} id={id} brief={brief} />}
      </>
    );
  }, [race, id, cardCount]);
  return (
    <div class={`race-top ${isUnderNews(game, context) ? "race-top-low" : ""}`}>
      <ScenePlayer race={race} playback={playback} sound={state.sound} />
      {showsNews && news}
      {race.paused && <p class="race-paused sheet">{t("race.paused")}</p>}
      <Caption context={context} hovered={hovered} pointedAt={pointedAt} />
      {game.SquareAction && pointedAt && <game.SquareAction {...context} at={pointedAt} />}
      {game.Sight && (
        <game.Sight
          context={context}
          hovered={hovered}
          pointedAt={pointedAt}
          room={playback.scene ? "none" : mapIsFree ? "all" : "title"}
        />
      )}
      <RecentReactions race={race} />
    </div>
  );
}

/** Names the square under the pointer. It alone is redrawn as the pointer moves. */
function Caption({ context, hovered, pointedAt }: CaptionProps): VNode | null {
  const { squares } = useGame();
  const at = hovered.value ?? pointedAt;
  return (
    at && (
      <p class="race-caption" dir="ltr" aria-hidden="true">
        {squares.describe(context, at)}
      </p>
    )
  );
}
