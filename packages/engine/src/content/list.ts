/** A long list of names, written with commas between them. */
export function names(list: string): string[] {
  return list.trim().split(/,\s+/);
}
