import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./art.css";
import { drawBackdrop, drawGrain, HEIGHT, WIDTH } from "./backdrop.ts";
import { contextOf } from "./draw.ts";
import { liveryOf } from "./liveries.ts";
import { seededRandom } from "./noise.ts";
import type { Subject } from "./picture.ts";
import type { ThemeArt } from "./theme-art.ts";
import { VIGNETTES, type VignetteKind } from "./vignettes.ts";

export type { VignetteKind };

interface Props {
  kind: VignetteKind;
  /** Drawn in place of the usual picture for that kind. */
  subject?: Subject | undefined;
  art: ThemeArt;
  /** Whose vehicle is in the picture. */
  seat?: number;
}

/** A small illustration, three times as wide as tall, that crops to any box. */
export function Vignette({ kind, subject = VIGNETTES[kind], art, seat = 0 }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    let scale = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const draw = (): void => {
      Object.assign(element, { width: WIDTH * scale, height: HEIGHT * scale });
      const ctx = contextOf(element);
      const [lighting, paint] = subject;
      const random = seededRandom(kind.charCodeAt(0), kind.length);
      ctx.scale(scale, scale);
      drawBackdrop(ctx, art, lighting, random);
      paint({ ctx, art, livery: liveryOf(seat), random });
      drawGrain(ctx);
    };
    // Most are small, and on a slow phone the tap that brings one must not wait for it.
    const observer = new ResizeObserver(() => {
      const shown = Math.max(element.clientWidth / WIDTH, element.clientHeight / HEIGHT);
      if (shown * devicePixelRatio <= scale) return;
      scale = Math.max(2, Math.ceil(shown * devicePixelRatio));
      clearTimeout(timer);
      timer = setTimeout(draw);
    });
    observer.observe(element);
    element.addEventListener("contextrestored", draw);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
      element.removeEventListener("contextrestored", draw);
    };
  }, [kind, subject, art, seat]);
  return <canvas ref={canvas} class="vignette" />;
}
