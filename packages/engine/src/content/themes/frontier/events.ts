import type { Theme } from "../../theme.ts";

export const events: Theme["events"] = {
  shortcut: {
    title: "A faster route",
    text: "The navigation computer has found a faster route. It sounds very sure.",
    choices: {
      decline: {
        label: "Keep to the track",
        outcome: "We kept to the track. The computer is recalculating, pointedly.",
      },
      take: {
        label: "Take the route",
        outcome: "The route was faster. We shall never hear the end of it.",
        failure: "At the bottom of a crater, the computer said that we had arrived.",
      },
    },
  },
  abandonedWagon: {
    title: "A silent crawler",
    text: "Its lights are on and its hatch is open. Something furry is growing on the hatch.",
    choices: {
      decline: { label: "Leave it be", outcome: "We have all seen that film, and drove on." },
      search: {
        label: "Go aboard",
        outcome: "The silent crawler held spares, charge and nothing with teeth.",
        failure: "The fur on the hatch was pleased to meet us.",
      },
    },
  },
  strayOx: {
    title: "A stray drive",
    text: "An ownerless drive unit is going round in circles, beeping hopefully.",
    choices: {
      decline: { label: "Drive on", outcome: "The stray drive beeped until we were out of range." },
      lure: {
        label: "Offer it a socket",
        outcome: "The stray drive has paired with us.",
        failure: "The stray drive took a full charge and went off to update itself.",
      },
    },
  },
  waterHole: {
    title: "A doubtful geyser",
    text: "The analyser says that it is 97% water, and won't discuss the rest.",
    choices: {
      decline: {
        label: "Drink recycled",
        outcome: "We drank the same water as yesterday. Exactly the same.",
      },
      drink: {
        label: "Fill the tanks",
        outcome: "The geyser water was cold and faintly sparkling.",
        failure: "We have identified the other 3%.",
      },
    },
  },
  peddler: {
    title: "Nanobots, nearly new",
    text: "A salesman's nanobots repair any body. They have had one careful owner.",
    choices: {
      decline: { label: "No, thank you", outcome: "We did not ask how he got them back." },
      buy: {
        label: "Buy a spoonful",
        outcome: "The nanobots mended everyone, and also the kettle.",
        failure: "The nanobots were pepper.",
      },
    },
  },
  strandedFamily: {
    title: "A distress call",
    text: "A family has a thrown tread, an empty larder and six children asking if they are there yet.",
    choices: {
      decline: {
        label: "Relay the call",
        outcome: "We passed the family's call on to the next outpost.",
      },
      feed: {
        label: "Share our food",
        outcome: "Over supper the family gave us a beacon's frequency.",
      },
      mend: {
        label: "Give them a spare",
        outcome: "The family paid for the spare, and the children waved for an hour.",
      },
    },
  },
  tollBridge: {
    title: "A Tessel bridge",
    text: "The Tessel, who were here long before us, have grown a bridge over a rift. The toll is fair.",
    choices: {
      decline: { label: "Go the long way", outcome: "We went round by the end of the rift." },
      pay: { label: "Pay the toll", outcome: "We crossed the Tessel bridge, which purred." },
    },
  },
  plainsTraders: {
    title: "Tessel weavers",
    text: "Tessel weavers, at home on these plains, offer seed cake and quilts with five sleeves.",
    choices: {
      decline: {
        label: "Just exchange news",
        outcome: "We exchanged news with the weavers. Theirs was mostly about us.",
      },
      buy: {
        label: "Pay in coin",
        outcome: "The weavers took our money, and kindly sewed up three of the sleeves.",
      },
      barter: {
        label: "Offer coffee",
        outcome: "The weavers tried the coffee, and described the country ahead very quickly.",
      },
    },
  },
  mountainGuide: {
    title: "An Oolu guide",
    text: "An Oolu elder, who remembers some of these crags going up, asks why our map is upside down.",
    choices: {
      decline: {
        label: "Trust the satellite",
        outcome: "We thanked the Oolu guide, and trusted the satellite.",
      },
      hire: {
        label: "Hire her",
        outcome: "Our Oolu guide has written the satellite a list of corrections.",
      },
    },
  },
  salmonTraders: {
    title: "Oolu fishers",
    text: "Oolu families, back from the brine, have smoked eel to trade. They are curious about sleeves.",
    choices: {
      decline: { label: "Not today", outcome: "We admired the Oolu boats, and moved on." },
      barter: {
        label: "Trade a suit liner",
        outcome: "Oolu eel: our first meal since Earth that was not a rectangle.",
      },
      buy: {
        label: "Pay in coin",
        outcome: "Oolu eel: our first meal since Earth that was not a rectangle.",
      },
    },
  },
  herd: {
    title: "The migration",
    text: "Great beetles are crossing the track. The radar has filed them under geography.",
    choices: {
      decline: {
        label: "Wait",
        outcome: "We waited for the last beetle, who had forgotten something and went back.",
      },
      shoot: {
        label: "Hunt while we wait",
        outcome: "We took one beetle, and kept the shell for a bath.",
        failure: "The dart bounced off eleven beetles.",
      },
      weave: {
        label: "Drive through",
        outcome: "We passed for a beetle.",
        failure: "We passed for a beetle, and one of them proposed.",
      },
    },
  },
  lookout: {
    title: "An old radio mast",
    text: "From the top one could see for sols. The gravity is low, though not that low.",
    choices: {
      decline: {
        label: "Stay on the ground",
        outcome: "We photographed the mast from underneath.",
      },
      climb: {
        label: "Climb it",
        outcome: "From the mast we saw the way ahead, and had one bar of signal.",
        failure: "We have measured the local gravity.",
      },
    },
  },
  nightMarch: {
    title: "Three full moons",
    text: "It is bright enough to drive all night, and too bright to do much else.",
    choices: {
      decline: { label: "Sleep", outcome: "We taped over the portholes and slept." },
      march: { label: "Drive on", outcome: "We drove all night, with three shadows each." },
    },
  },
  wager: {
    title: "A drag race",
    text: "A miner will bet that her ore hauler can beat us to that rock.",
    choices: {
      decline: {
        label: "Keep our money",
        outcome: "We told the miner that it would void our warranty.",
      },
      bet: {
        label: "Take the bet",
        outcome: "We won by a length, at very nearly walking pace.",
        failure: "The rock got up and moved towards her.",
      },
    },
  },
  hotSprings: {
    title: "Thermal pools",
    text: "They are a little off the track. Nobody has been out of a suit since orbit.",
    choices: {
      decline: {
        label: "Press on",
        outcome: "We passed the pools, and changed the air filter instead.",
      },
      soak: {
        label: "Stop for a soak",
        outcome: "We came out of the pools rested, and only slightly luminous.",
      },
    },
  },
  beeTree: {
    title: "A syrup toadstool",
    text: "It is dripping with syrup. It is also humming.",
    choices: {
      decline: { label: "Leave it", outcome: "We left the toadstool to finish its tune." },
      raid: {
        label: "Tap it",
        outcome: "Syrup on everything.",
        failure: "The humming had stings.",
      },
    },
  },
  berries: { title: "Puffballs", text: "Found puffballs that are edible, once they stop glowing." },
  goodRoad: {
    title: "A lava sheet",
    text: "Ground so smooth that we found out which rattle was the cook.",
  },
  tailwind: {
    title: "A following wind",
    text: "The wind got under the panels, and for a while we were a yacht.",
  },
  fiddle: { title: "Music", text: "Someone found a second song in the computer." },
  letters: {
    title: "Mail",
    text: "A message came from Earth. They hope that the launch goes well.",
  },
  lushGrass: { title: "Two suns", text: "Both suns came out at once, and the batteries sang." },
  trapper: {
    title: "A prospector",
    text: "A prospector, alone for nine years, told us about all of them.",
  },
  directions: {
    title: "Directions",
    text: "Tessel gardeners, whose lichen we were parked on, pointed out the better road.",
  },
  discardedGoods: {
    title: "Jetsam",
    text: "Passed a rowing machine, a flag and some lunch. Took the lunch.",
  },
  fish: { title: "Eels", text: "The eels here climb aboard to see what we are." },
  mud: { title: "Slurry", text: "Sank to the hatches in what the survey calls firm going." },
  hail: { title: "Meteorites", text: "Gravel from space, all night, on a tin roof." },
  dust: { title: "Dust", text: "Dust in the seals, the soup and the software." },
  weevils: {
    title: "Stowaways",
    text: "Something small has eaten the meal tabs and left the wrappers folded.",
  },
  wanderingOxen: {
    title: "An update",
    text: "The drives installed an update, and would not be hurried.",
  },
  fallenTrees: {
    title: "Toadstools",
    text: "Cut a way through the toadstools. By lunch it had healed.",
  },
  rockslide: {
    title: "A rockslide",
    text: "In this gravity we watched the rockslide coming all afternoon.",
  },
  mosquitoes: {
    title: "Midges",
    text: "The midges can't digest us, but each has to find out for itself.",
  },
  frost: { title: "A cold snap", text: "The heaters ran all night, and so did the meter." },
  wrongTurn: {
    title: "Fresh tracks",
    text: "Followed fresh tracks right round a crater. They were ours.",
  },
};
