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
  for (const key in before) {
    // JSON holds no functions, so one is inherited: `constructor`, say.
    const gone = after[key] === undefined || typeof after[key] === "function";
    if (gone && before[key] !== undefined) changes.push([[...path, key]]);
  }
  for (const key in after) {
    const value = after[key];
    if (value !== before[key] && value !== undefined)
      diffAt(key, before[key], value, path, changes);
  }
}

/** Whether setting a flat object would take fewer bytes than its changes, those from `start` on. */
function isShorterWhole(after: Container, path: Path, changes: Change[], start: number): boolean {
  let pathBytes = BRACKET_BYTES;
  for (const key of path) pathBytes += bytesOf(key);
  let saved = -pathBytes;
  for (const key in after) {
    if (typeof after[key] === "object" && after[key] !== null) return false;
    saved -= bytesOf(key) + bytesOf(after[key]);
  }
  for (let index = start; index < changes.length; index++) {
    const change = changes[index];
    saved += pathBytes + bytesOf(change?.[0].at(-1)) + bytesOf(change?.[1]);
  }
  return saved > 0;
}

const BRACKET_BYTES = 4;

/** A guess at a plain value's size in JSON, with its punctuation. */
function bytesOf(value: unknown): number {
  return typeof value === "string" ? value.length + 3 : 4;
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
    for (const change of changes) {
      const [path] = change;
      const key = path.at(-1);
      let parent: unknown = draft;
      for (const step of path.slice(0, -1)) {
        parent = isContainer(parent) && Object.hasOwn(parent, step) ? parent[step] : undefined;
      }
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
