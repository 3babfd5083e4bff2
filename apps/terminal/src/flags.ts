import { SCENARIO_IDS, type ScenarioId, THEME_IDS, type ThemeId } from "@oxbow/engine";
import { Command, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };

export interface Flags {
  link?: string;
  scenario?: ScenarioId;
  theme?: ThemeId;
  seed?: string;
  map?: string;
  cheat?: boolean;
  name?: string;
  watch?: boolean;
}

const SOLO_ONLY = ["scenario", "theme", "seed", "map", "cheat"] as const;
const TRAIL_ONLY = ["theme", "map"] as const;

/** Exits after `--help`, `--version` or a mistake. */
export function readFlags(args: string[]): Flags {
  const program = new Command("oxbow-play")
    .description("Oxbow in a terminal: solo with no server, or in the room that LINK names.")
    .argument("[LINK]", "a room's link, such as http://localhost:3000/r/CDFHJ")
    .addOption(new Option("--scenario <name>", "the game; trail if unsaid").choices(SCENARIO_IDS))
    .addOption(new Option("--theme <name>", "the trail's names and words").choices(THEME_IDS))
    .option("--seed <text>", "the same seed and commands give the same game")
    .option("--map <file>", "a hand-made text map for the trail")
    .option("--cheat", "show the whole map")
    .option("--name <name>", "your name in a room; solo, your party's leader")
    .option("--watch", "watch the room instead of racing")
    .version(manifest.version)
    .showHelpAfterError("Run oxbow-play --help for the options.")
    .parse(args, { from: "user" });
  const flags: Flags = { ...program.opts(), link: program.args[0] };

  const soloFlag = SOLO_ONLY.find((flag) => flags[flag] !== undefined);
  const trailFlag = TRAIL_ONLY.find((flag) => flags[flag] !== undefined);
  if (flags.link !== undefined && soloFlag) {
    program.error(`error: --${soloFlag} is for solo games only, and can't go with a room's link`);
  }
  if (flags.link === undefined && flags.watch) program.error("error: --watch needs a room's link");
  if ((flags.scenario ?? "trail") !== "trail" && trailFlag) {
    program.error(`error: --${trailFlag} is for the trail only`);
  }
  return flags;
}
