import { Immer } from "immer";

export type Path = (string | number)[];

/** `[path, value]` sets; `[path]` deletes an object's key. A set at an array's length appends. */
export type Change = [path: Path, value: unknown] | [path: Path];

type Container = Record<string | number, unknown>;

/** The changes that turn one JSON object into another. Parts that are the same object are skipped. */
export function diff(before: object, after: object): Change[] {
  const changes: Change[] = [];
  if (before !== after) diffObjects(before as Container, after as Container, [], changes);
  return changes;
}

/** `path` is a stack that the whole walk shares; a change takes a copy. */
function diffAt(
  key: string | number,
  before: unknown,
  after: unknown,
  path: Path,
  changes: Change[],
): void {
  path.push(key);
  if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length) {
    for (let index = 0; index < after.length; index++) {
      if (before[index] !== after[index]) diffAt(index, before[index], after[index], path, changes);
    }
  } else if (isObject(before) && isObject(after)) {
    const start = changes.length;
    diffObjects(before, after, path, changes);
    if (changes.length > start + 1 && isShorterWhole(after, path, changes, start)) {
      changes.length = start;
      changes.push([path.slice(), after]);
    }
  } else {
    changes.push([path.slice(), after]);
  }
  path.pop();
}

function diffObjects(before: Container, after: Container, path: Path, changes: Change[]): void {
  let unmatched = 0;
  for (const key in before) if (before[key] !== undefined) unmatched++;
  for (const key in after) {
    const value = after[key];
    if (value === undefined) continue;
    const old = before[key];
    if (isData(old)) unmatched--;
    if (value !== old) diffAt(key, old, value, path, changes);
  }
  // Looking up one object's keys in another is the dear part, so deletions are counted first.
  if (unmatched === 0) return;
  for (const key in before) {
    if (before[key] !== undefined && !isData(after[key])) changes.push([[...path, key]]);
  }
}

/** JSON holds no functions, so one is inherited: `constructor`, say. */
function isData(value: unknown): boolean {
  return value !== undefined && typeof value !== "function";
}

/** Only an object as small as this is ever set whole, so that larger ones keep their parts. */
const SMALL_BYTES = 160;

/** Whether setting an object would take fewer bytes than its changes, those from `start` on. */
function isShorterWhole(after: Container, path: Path, changes: Change[], start: number): boolean {
  const size = bytesOf(after, SMALL_BYTES);
  if (size > SMALL_BYTES) return false;
  let inPieces = 0;
  for (let index = start; index < changes.length; index++) {
    inPieces += bytesOf(changes[index], Infinity);
  }
  return bytesOf(path, Infinity) + size < inPieces;
}

/** A guess at a value's size in JSON, which stops counting soon after `enough`. */
function bytesOf(value: unknown, enough: number): number {
  if (typeof value === "string") return value.length + 3;
  if (!isContainer(value)) return 4;
  let size = 2;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && size <= enough; index++) {
      size += bytesOf(value[index], enough - size);
    }
    return size;
  }
  for (const key in value) {
    size += key.length + 3 + bytesOf(value[key], enough - size);
    if (size > enough) break;
  }
  return size;
}

function isObject(value: unknown): value is Container {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// Freezing would walk every new value, and frozen arrays are slow to read.
const immer = new Immer({ autoFreeze: false });

/**
 * A copy with the changes made, sharing every part that they leave alone.
 * Throws on a path that does not run through the state's own data, such as one into a prototype.
 */
export function applyChanges<State extends object>(state: State, changes: Change[]): State {
  return immer.produce(state, (draft) => {
    // A step through a draft is dear, so a change keeps the steps that it shares with the last.
    const parents: unknown[] = [draft];
    let last: Path = [];
    for (const change of changes) {
      const [path] = change;
      const key = path.at(-1);
      let depth = 0;
      while (depth < Math.min(path.length, last.length) - 1 && path[depth] === last[depth]) depth++;
      let parent = parents[depth];
      for (const step of path.slice(depth, -1)) {
        parent = isContainer(parent) && Object.hasOwn(parent, step) ? parent[step] : undefined;
        parents[++depth] = parent;
      }
      last = path;
      if (key === undefined || String(key) === "__proto__" || !isContainer(parent)) {
        throw new Error(`No such path: ${JSON.stringify(path)}`);
      }
      if (change.length === 1) delete parent[key];
      else parent[key] = change[1];
    }
  });
}

function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}
