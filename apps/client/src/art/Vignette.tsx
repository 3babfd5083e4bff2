import type { ThemeId } from "@oxbow/engine";
import type { VNode } from "preact";
import "./art.css";

export type VignetteKind =
  "river" | "swamped" | "event" | "mishap" | "illness" | "death" | "hunt" | "depot" | "finish";

interface Props {
  kind: VignetteKind;
  theme?: ThemeId;
  seat?: number;
}

export function Vignette({ kind }: Props): VNode {
  return <canvas class="vignette" data-kind={kind} />;
}
