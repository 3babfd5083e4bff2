import type { RaceView } from "@oxbow/engine";
import { formatTitle } from "@oxbow/messages";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Icon, type IconName } from "../ui/art/Icon.tsx";
import { useMessages } from "../ui/messages.ts";
import type { CameraController } from "./camera-controller.ts";
import "./MapView.css";
import { type Listeners, Renderer } from "./renderer.ts";
import type { GameMap, Scene } from "./types.ts";

interface Props<View> extends Partial<Omit<Scene<View>, "t">>, Listeners {
  map: GameMap<View>;
  view: View;
  /** The viewer's own id. On their own map, their vehicle is tagged "You". */
  selfId?: string | null;
  /** Off, the map is only a picture: no buttons, and the page scrolls over it. */
  interactive?: boolean;
}

const ZOOM_STEP = 1.5;

/** A race's map, filling its parent. It owns the camera and all motion. */
export function MapView<View extends RaceView>(props: Props<View>): VNode {
  const { map, selfId, racerId = null, names = {}, interactive = true, ...rest } = props;
  const t = useMessages();
  const tags = selfId && selfId === racerId ? { ...names, [selfId]: t("map.you") } : names;
  const scene = { ...rest, t, racerId, names: tags, followId: rest.followId ?? null };
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<Renderer<View>>(null);
  const { rows, cols } = map.gridOf(scene.view);

  useLayoutEffect(() => {
    if (canvas.current) renderer.current = new Renderer(canvas.current, map, scene, interactive);
    return () => renderer.current?.close();
  }, [map, map.keyOf(scene.view), rows, cols, t, interactive]);
  useLayoutEffect(() => renderer.current?.show(scene));

  const button = (icon: IconName, label: string, move: (camera: CameraController) => void) => (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={() => renderer.current?.moveCamera(move)}
    >
      <Icon name={icon} size={18} />
    </button>
  );

  const controls = useMemo(
    () => (
      <div class="map-controls">
        {button("plus", t("map.zoomIn"), (camera) => camera.step(ZOOM_STEP))}
        {button("minus", t("map.zoomOut"), (camera) => camera.step(1 / ZOOM_STEP))}
        {button("fit", t("map.fit"), (camera) => camera.fit())}
        {scene.followId && button("follow", t("map.follow"), (camera) => camera.follow(true))}
      </div>
    ),
    [t, scene.followId],
  );

  const label = t("map.label", { title: formatTitle(t, scene.view) });
  return (
    <div class={interactive ? "map map-interactive" : "map"}>
      <canvas ref={canvas} data-testid="map" role="img" aria-label={label} />
      {interactive && controls}
    </div>
  );
}
