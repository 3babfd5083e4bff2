import type { Result } from "ioredis";

type Script =
  | "appendEntry"
  | "saveSnapshot"
  | "trimEntries"
  | "setField"
  | "saveRace"
  | "claim"
  | "saveFinish"
  | "keep"
  | "keepRace"
  | "moveExpiry"
  | "rewriteExpiry"
  | "tally"
  | "heartbeat";

/** Each runs in Valkey as one indivisible step, on keys of one slot. */
export const SCRIPTS: Record<Script, { numberOfKeys: number; lua: string }> = {
  appendEntry: {
    numberOfKeys: 2,
    lua: `
      local version, id, changes, keepUntil, term, afterId, publish = unpack(ARGV)
      local last, lastId = unpack(redis.call("HMGET", KEYS[1], "version", "lastId"))
      if tonumber(last or 0) ~= version - 1 or (lastId and afterId ~= "" and lastId ~= afterId) then
        -- A writer that never got its answer asks again, and is told whether the entry is its own.
        local entry = redis.call("XRANGE", KEYS[2], version, version)[1]
        return entry and entry[2][2] == id and 1 or 0
      end
      redis.call("XADD", KEYS[2], version .. "-0", "id", id, "changes", changes)
      redis.call("HSET", KEYS[1], "version", version, "lastId", id, "term", term)
      redis.call("PEXPIREAT", KEYS[1], keepUntil)
      redis.call("PEXPIREAT", KEYS[2], keepUntil)
      redis.call(publish, KEYS[1], version)
      return 1`,
  },
  saveSnapshot: {
    numberOfKeys: 2,
    lua: `
      local version, id, state = unpack(ARGV)
      local saved = redis.call("HGET", KEYS[1], "snapshotVersion")
      local entry = redis.call("XRANGE", KEYS[2], version, version)[1]
      if tonumber(saved or 0) < tonumber(version) and entry and (id == "" or entry[2][2] == id) then
        redis.call("HSET", KEYS[1], "snapshotVersion", version, "snapshot", state)
      end`,
  },
  trimEntries: {
    numberOfKeys: 2,
    lua: `
      local saved = tonumber(redis.call("HGET", KEYS[1], "snapshotVersion") or 0)
      redis.call("XTRIM", KEYS[2], "MINID", math.min(saved, tonumber(ARGV[1])))`,
  },
  // A plain HSET would bring an expired room back, for ever.
  setField: {
    numberOfKeys: 1,
    lua: `
      if ARGV[2] == "" then
        redis.call("HDEL", KEYS[1], ARGV[1])
      elseif redis.call("EXISTS", KEYS[1]) == 1 then
        redis.call("HSET", KEYS[1], ARGV[1], ARGV[2])
      end`,
  },
  saveRace: {
    numberOfKeys: 1,
    lua: `
      if redis.call("EXISTS", KEYS[1]) == 0 then return end
      if tonumber(redis.call("HGET", KEYS[1], "revision") or -1) < tonumber(ARGV[2]) then
        redis.call("HSET", KEYS[1], "record", ARGV[1], "revision", ARGV[2])
      end`,
  },
  claim: {
    numberOfKeys: 1,
    lua: `
      redis.call("SETNX", KEYS[1], ARGV[1])
      return redis.call("GET", KEYS[1])`,
  },
  saveFinish: {
    numberOfKeys: 1,
    lua: `
      local arrival, finisher, size, keepUntil = unpack(ARGV)
      redis.call("ZADD", KEYS[1], arrival, finisher)
      redis.call("ZREMRANGEBYRANK", KEYS[1], size, -1)
      redis.call("PEXPIREAT", KEYS[1], keepUntil)`,
  },
  keep: {
    numberOfKeys: 2,
    lua: `
      if redis.call("EXISTS", KEYS[1]) == 0 then return 0 end
      redis.call("HSET", KEYS[1], "term", ARGV[2])
      redis.call("PEXPIREAT", KEYS[2], ARGV[1])
      return redis.call("PEXPIREAT", KEYS[1], ARGV[1])`,
  },
  keepRace: {
    numberOfKeys: 1,
    lua: `
      redis.call("HSET", KEYS[1], "code", ARGV[1], "term", ARGV[3])
      redis.call("PEXPIREAT", KEYS[1], ARGV[2])`,
  },
  moveExpiry: {
    numberOfKeys: 2,
    lua: `
      local term, left = tonumber(ARGV[1]), redis.call("PTTL", KEYS[1])
      local before = tonumber(redis.call("HGET", KEYS[1], "term") or "")
      if before == term or left <= tonumber(ARGV[2]) then return end
      left = math.min(term, left + term - (before or term))
      redis.call("HSET", KEYS[1], "term", ARGV[1])
      for _, key in ipairs(KEYS) do redis.call("PEXPIRE", key, string.format("%d", left)) end
      return left`,
  },
  rewriteExpiry: {
    numberOfKeys: 1,
    lua: `
      local left = redis.call("PTTL", KEYS[1])
      if left > 0 then redis.call("PEXPIRE", KEYS[1], string.format("%d", left)) end`,
  },
  tally: {
    numberOfKeys: 1,
    lua: `
      local total = redis.call("INCRBY", KEYS[1], ARGV[1])
      if redis.call("PTTL", KEYS[1]) < 0 then redis.call("PEXPIRE", KEYS[1], ARGV[2]) end
      return total`,
  },
  // By Valkey's clock, so that nodes need not agree on the time.
  heartbeat: {
    numberOfKeys: 1,
    lua: `
      local time = redis.call("TIME")
      local now = time[1] * 1000 + math.floor(time[2] / 1000)
      redis.call("ZADD", KEYS[1], now + ARGV[2], ARGV[1])
      redis.call("ZREMRANGEBYSCORE", KEYS[1], 0, now)
      return redis.call("ZRANGE", KEYS[1], 0, -1)`,
  },
};

declare module "ioredis" {
  interface RedisCommander<Context> {
    appendEntry(
      room: string,
      entries: string,
      version: number,
      id: string,
      changes: string,
      keepUntil: number,
      term: string,
      afterId: string,
      publish: "publish" | "spublish",
    ): Result<0 | 1, Context>;
    saveSnapshot(
      room: string,
      entries: string,
      version: number,
      id: string,
      state: string,
    ): Result<null, Context>;
    trimEntries(room: string, entries: string, before: number): Result<null, Context>;
    /** An empty value deletes the field. */
    setField(room: string, field: string, value: string): Result<null, Context>;
    saveRace(race: string, record: string, revision: number): Result<null, Context>;
    /** Returns the key's value, which is the candidate unless it had one. */
    claim(key: string, candidate: string): Result<string, Context>;
    saveFinish(
      board: string,
      arrival: number,
      finisher: string,
      size: number,
      keepUntil: number,
    ): Result<null, Context>;
    /** Says whether there is such a room. */
    keep(room: string, entries: string, keepUntil: number, term: string): Result<0 | 1, Context>;
    keepRace(race: string, code: string, keepUntil: number, term: string): Result<null, Context>;
    /** Returns the ms now left, unless the hash has this term already, or at most `leastMs` left. */
    moveExpiry(
      hash: string,
      companion: string,
      termMs: number,
      leastMs: number,
    ): Result<number | null, Context>;
    /** A write that changes nothing. */
    rewriteExpiry(key: string): Result<null, Context>;
    tally(key: string, amount: number, windowMs: number): Result<number, Context>;
    /** Returns the ids of the living nodes. */
    heartbeat(nodes: string, nodeId: string, lifeMs: number): Result<string[], Context>;
  }
}
