const DOLLARS = new Intl.NumberFormat("en-US", {
  style: "currency",
  currency: "USD",
  trailingZeroDisplay: "stripIfInteger",
});

export function formatMoney(cents: number): string {
  return DOLLARS.format(cents / 100);
}

/** Fills a theme's `{placeholders}` in one pass, so braces in a player's text stay as typed. */
export function fill(template: string, values: Record<string, string | number> = {}): string {
  return template.replace(/\{(\w+)\}/g, (whole, key: string) => String(values[key] ?? whole));
}

/** Fences a player's text with Unicode isolates, so a right-to-left name can't reorder its line. */
export function isolate(text: string): string {
  return /^[ -~]*$/.test(text) ? text : `\u2068${text}\u2069`;
}
