import type { VNode } from "preact";
import type { Tone } from "./kit.ts";

/** A bar to go beside a figure in words, which is what a screen reader gets. */
export function Meter({ share, tone = "plain" }: { share: number; tone?: Tone }): VNode {
  const width = `${Math.max(0, Math.min(1, share)) * 100}%`;
  return (
    <span class={`meter meter-${tone}`} aria-hidden="true">
      <span style={{ width }} />
    </span>
  );
}
