export { decide, playBotTurn } from "./play.ts";
