import { produce } from "immer";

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

function diffValues(before: unknown, after: unknown, path: Path, changes: Change[]): void {
  if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length) {
    for (let index = 0; index < after.length; index++) {
      if (before[index] === after[index]) continue;
      diffValues(before[index], after[index], [...path, index], changes);
    }
  } else if (isObject(before) && isObject(after)) {
    diffObjects(before, after, path, changes);
  } else {
    changes.push([path, after]);
  }
}

function diffObjects(before: Container, after: Container, path: Path, changes: Change[]): void {
  for (const key in before) {
    if (after[key] === undefined && before[key] !== undefined) changes.push([[...path, key]]);
  }
  for (const key in after) {
    if (after[key] === before[key] || after[key] === undefined) continue;
    diffValues(before[key], after[key], [...path, key], changes);
  }
}

function isObject(value: unknown): value is Container {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A copy with the changes made, sharing every part that they leave alone. */
export function applyChanges<State extends object>(state: State, changes: Change[]): State {
  return produce(state, (draft) => {
    for (const [path, ...value] of changes) {
      let parent = draft as Container;
      for (const key of path.slice(0, -1)) parent = parent[key] as Container;
      const key = path.at(-1) ?? "";
      if (value.length === 0) delete parent[key];
      else parent[key] = value[0];
    }
  });
}
