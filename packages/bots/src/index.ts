export { decide, planBotTurn, playBotTurn } from "./play.ts";
