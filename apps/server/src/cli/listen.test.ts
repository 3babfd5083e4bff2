import type { NetworkInterfaceInfo } from "node:os";
import { expect, test } from "vitest";
import { originsOf } from "./listen.ts";

const ipv4 = (address: string, internal = false) =>
  [{ address, family: "IPv4", internal }] as NetworkInterfaceInfo[];

const LAPTOP = {
  lo: ipv4("127.0.0.1", true),
  docker0: ipv4("172.17.0.1"),
  wlan0: ipv4("192.168.1.5"),
};

test.each([
  ["::", LAPTOP, "http://localhost:3000", "http://192.168.1.5:3000"],
  ["0.0.0.0", { lo: LAPTOP.lo }, "http://localhost:3000", undefined],
  ["127.0.0.1", LAPTOP, "http://127.0.0.1:3000", undefined],
  ["::1", LAPTOP, "http://[::1]:3000", undefined],
  ["192.168.1.5", LAPTOP, "http://192.168.1.5:3000", "http://192.168.1.5:3000"],
])("names the addresses that reach a server on %s", (address, interfaces, local, network) => {
  expect(originsOf({ address, port: 3000 }, interfaces)).toEqual({ local, network });
});
