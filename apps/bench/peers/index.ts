import type { Peers } from "../src/hosts/host.ts";
import { startBoardgameIo } from "./boardgame.ts";
import { startColyseus } from "./colyseus.ts";

export const peers: Peers = { startBoardgameIo, startColyseus };
