/** Why the rules said no. */
export type RuleCode =
  | "stale-turn"
  | "not-racing"
  | "bad-destination"
  | "no-fuel"
  | "no-market"
  | "bad-trade"
  | "cannot-afford"
  | "overloaded"
  | "bad-choice"
  | "bad-map"
  | "unsupported";

/** A refusal's message is fit to show a player. */
export interface Refusal<Code extends string = RuleCode> {
  code: Code;
  message: string;
}

export type Result<Value, Code extends string = RuleCode> =
  { ok: true; value: Value } | { ok: false; error: Refusal<Code> };

export function accept<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function refuse<Code extends string>(
  code: Code,
  message: string,
): { ok: false; error: Refusal<Code> } {
  return { ok: false, error: { code, message } };
}
