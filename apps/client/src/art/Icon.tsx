import type { VNode } from "preact";
import "./art.css";
import type { IconName } from "./iconSources.ts";
import sprite from "./icons.svg";

export type { IconName };

interface Props {
  name: IconName;
  /** In CSS pixels. Left out, it goes with the text. */
  size?: number;
}

/** A picture in the colour of the text. Screen readers skip it, so give it words alongside. */
export function Icon({ name, size }: Props): VNode {
  const side = size ?? "1.25em";
  return (
    <svg class="icon" width={side} height={side} aria-hidden="true">
      <use href={`${sprite}#${name}`} />
    </svg>
  );
}
