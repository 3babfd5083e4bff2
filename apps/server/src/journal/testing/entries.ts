import type { Entry, Journal } from "../journal.ts";

export function entry(version: number, value: unknown = version): Entry {
  return { version, changes: [[["value"], value]] };
}

export function later() {
  return Date.now() + 3_600_000;
}

export async function fill(journal: Journal, code: string, versions: number) {
  for (let version = 1; version <= versions; version++) {
    await journal.append(code, entry(version), later());
  }
}
