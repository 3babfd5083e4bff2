import type { Freight, SpaceGood } from "../kinds.ts";
import { names } from "../list.ts";
import type { Theme } from "../theme.ts";

type SpacePhraseId =
  | "welcome"
  | "flight"
  | "flew"
  | "tooFar"
  | "wait"
  | "waited"
  | "idle"
  | "idled"
  | "bought"
  | "sold"
  | "noStar"
  | "alreadyThere"
  | "fuelPromised"
  | "holdFull"
  | "tankFull"
  | "unsupported"
  | "won"
  | "beaten"
  | "outOfTime";

/** Every name and descriptive word for Space Trader. */
export interface SpaceTheme
  extends Pick<
    Theme,
    "name" | "mapTitle" | "vehicle" | "fuelUnits" | "wagonNames" | "leaders" | "companions"
  > {
  distance: { units: string };
  words: Record<"turn" | "turns" | "star" | "hold" | "tank", string>;
  actions: Record<"travel" | "rest", string>;
  goods: Record<SpaceGood, Theme["goods"]["food"]>;
  /** The classic chart's stars come first, in its order. */
  stars: string[];
  /** Words that describe a star, by what is cheap there. */
  scenery: Record<Freight, string>;
  /** The news of a shortage at `{star}`. */
  shortages: Record<Freight, string>;
  phrases: Record<SpacePhraseId, string>;
}

export const SPACE_THEME: SpaceTheme = {
  name: "Space Trader",
  mapTitle: "Star chart",
  vehicle: "ship",
  fuelUnits: "units of fuel",
  distance: { units: "million km" },
  words: { turn: "turn", turns: "turns", star: "star", hold: "hold", tank: "tank" },
  actions: { travel: "Fly", rest: "Wait" },
  wagonNames: names(`
    Margin Call, Slow Photon, Honest Weight, Petty Cash, Loose Change, Red Shift, Small Print,
    Escape Clause, Net Profit, Dark Horse, Sunk Cost, Light Fingers, Bulk Discount, Tin Comet,
    Fair Exchange, Rainy Day, Penny Dreadful, Going Concern, Last Orders, Silver Lining,
    Parallax, Windfall, Nest Egg, Idle Rumour, Second Hand, Long Division, Free Sample,
    Duty Free, Magpie, Rounding Error, Perihelion, Hard Bargain, Pocket Money, Stardust,
    Carried Over, Blue Chip, Shoestring, Paper Moon, Final Offer, Keep the Change`),
  leaders: names("Amara, Bao, Cassius, Dara, Imre, Juno, Kenji, Lucia, Noor, Ravi"),
  companions: names(`
    Anouk, Bex, Cato, Dev, Esme, Femi, Gil, Hana, Ivo, Jin, Kit, Lev, Mina, Nico, Oona, Pax,
    Quill, Rue, Sol, Teo, Uma, Vik, Wren, Yara, Zed`),
  goods: {
    fuel: {
      name: "Fuel",
      one: "unit of fuel",
      many: "units of fuel",
      use: "Every flight burns it",
    },
    food: {
      name: "Food",
      one: "crate of food",
      many: "crates of food",
      use: "Cheap and plentiful",
    },
    ore: { name: "Ore", one: "ton of ore", many: "tons of ore", use: "Dull, and always wanted" },
    medicine: {
      name: "Medicine",
      one: "case of medicine",
      many: "cases of medicine",
      use: "A fair return for a fair outlay",
    },
    machinery: {
      name: "Machinery",
      one: "machine",
      many: "machines",
      use: "Costly, and pays accordingly",
    },
    crystals: {
      name: "Crystals",
      one: "crystal",
      many: "crystals",
      use: "The most profit for the room",
    },
  },
  stars: names(`
    Geminorum, Ursae Majoris, Cygni, Orionis, Andromedae, Aquilae, Carinae, Centauri, Draconis,
    Eridani, Hydrae, Leonis, Lyrae, Pegasi, Persei, Scorpii, Tauri, Velorum`),
  scenery: {
    food: "orchard moons",
    ore: "a mining belt",
    medicine: "orbital laboratories",
    machinery: "foundry worlds",
    crystals: "glittering rings",
  },
  shortages: {
    food: "The hydroponics at {star} have grown nothing but parsley. Food is dear there.",
    ore: "{star} has begun a statue of its governor, life size being too modest. Ore is dear there.",
    medicine: "Everyone at {star} has the same cold. Medicine is dear there.",
    machinery: "The robots of {star} have left to find themselves. Machinery is dear there.",
    crystals: "Crystals are being worn at {star} this season, and are dear there.",
  },
  phrases: {
    welcome: "Cleared to leave {star}. The first to hold {target} wins.",
    flight:
      "{star} is {distance} million km away and needs {need} fuel: {before} now, {after} after.",
    flew: "Flew {distance} million km to {star} on {need} fuel: {before} before, {after} left.",
    tooFar:
      "{star} is {distance} million km away, which takes more than {need} fuel, and you have {before}. Buy fuel, or wait and gather some.",
    wait: "Waiting at {star} gathers {gathered} fuel: {before} now, {after} after.",
    idle: "The tank is full, so waiting at {star} gathers nothing.",
    idled: "Waited at {star} with a full tank.",
    waited: "Waited at {star} and gathered {gathered} fuel.",
    bought: "Bought {goods} at {star}.",
    sold: "Sold {goods} at {star}.",
    noStar: "There is no star at row {row}, column {col}.",
    alreadyThere: "You are already at {star}. Pick another star, or wait.",
    fuelPromised: "You need that fuel for your flight to {star}.",
    holdFull: "The hold has room for only {room} more.",
    tankFull: "The tank has room for only {room} more.",
    unsupported: "A ship can only trade, fly to a star, or wait.",
    won: "Made {money}, and the fortune is complete!",
    beaten: "A rival has made its fortune. We close the books at {worth}.",
    outOfTime: "The exchanges have shut. We close the books at {worth}.",
  },
};
