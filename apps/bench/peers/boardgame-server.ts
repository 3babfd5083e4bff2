import type { AddressInfo } from "node:net";
import { trailGame } from "./boardgame-game.ts";
import { require } from "./boardgame-modules.ts";

const { Server }: typeof import("boardgame.io/server") = require("boardgame.io/server");

const server = Server({ games: [trailGame(process.argv.includes("--delta"))], origins: false });
// It has no option for the address, but hands the port to Node's `listen` as it is.
const port = { port: 0, host: "127.0.0.1" } as unknown as number;
const { appServer } = await server.run({ port });
const { address, port: chosen } = appServer.address() as AddressInfo;
console.log(`http://${address}:${chosen}`);
