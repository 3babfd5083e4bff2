import type { PublicSettings } from "@oxbow/protocol";
import type { VNode } from "preact";
import "./KnownToHost.css";

/** Fair warning that the host may have seen the map before the race. */
export function KnownToHost({ settings }: { settings: PublicSettings }): VNode | null {
  const causes = [settings.handMadeMap && "hand-made map", settings.chosenSeed && "chosen seed"];
  const cause = causes.filter(Boolean).join(" and ");
  return cause ? <p class="known-to-host">Known to the host: {cause}</p> : null;
}
