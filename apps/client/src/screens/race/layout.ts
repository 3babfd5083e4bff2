import { type Signal, signal } from "@preact/signals";

/** Frame.css switches its grid on the same query. */
const query = matchMedia("(min-width: 900px) and (min-height: 560px)");

/** Whether the journal has room to lie open beside the map. */
export const isWide: Signal<boolean> = signal(query.matches);

query.addEventListener("change", () => {
  isWide.value = query.matches;
});
