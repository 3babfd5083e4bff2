import type { Theme } from "../../theme.ts";

export const events: Theme["events"] = {
  shortcut: {
    title: "A shortcut",
    text: "A man selling guidebooks knows a cutoff. He has not, as such, been down it.",
    choices: {
      decline: {
        label: "Keep to the trail",
        outcome: "We kept to the trail, and he kept his guidebook.",
      },
      take: {
        label: "Take the cutoff",
        outcome: "The cutoff was real. Nobody was more surprised than its author.",
        failure: "The cutoff ended at a cliff with a fine view of the trail.",
      },
    },
  },
  abandonedWagon: {
    title: "An abandoned wagon",
    text: "It looks well stocked. It also looks as if its owners left in a hurry.",
    choices: {
      decline: { label: "Leave it be", outcome: "We gave the empty wagon a wide berth." },
      search: {
        label: "Search it",
        outcome: "The empty wagon had been packed by an optimist.",
        failure: "We found out why they left the wagon.",
      },
    },
  },
  strayOx: {
    title: "A stray ox",
    text: "An unbranded ox is watching us with professional interest.",
    choices: {
      decline: { label: "Wave and pass", outcome: "The stray ox watched us out of sight." },
      lure: {
        label: "Tempt it with feed",
        outcome: "The stray ox has accepted the position.",
        failure: "The stray ox ate the offer and declined the position.",
      },
    },
  },
  waterHole: {
    title: "A doubtful spring",
    text: "The water is cool, wet and slightly green.",
    choices: {
      decline: { label: "Stay thirsty", outcome: "We passed the green spring with dry throats." },
      drink: {
        label: "Drink",
        outcome: "The green water was delicious.",
        failure: "The green water was a mistake.",
      },
    },
  },
  peddler: {
    title: "Doctor Bliss's elixir",
    text: "A peddler's tonic cures all complaints, and also polishes harness.",
    choices: {
      decline: { label: "No, thank you", outcome: "We told the peddler we liked our complaints." },
      buy: {
        label: "Buy a bottle",
        outcome: "The elixir worked, which the peddler wrote down.",
        failure: "The elixir did wonders for the harness.",
      },
    },
  },
  strandedFamily: {
    title: "A stranded family",
    text: "They have a broken axle, an empty flour barrel and six polite children.",
    choices: {
      decline: {
        label: "Send word ahead",
        outcome: "We promised to send the family help from the next fort.",
      },
      feed: { label: "Share our food", outcome: "Over supper the family told us what lies ahead." },
      mend: {
        label: "Give them a spare part",
        outcome: "The family would not hear of taking the axle for nothing.",
      },
    },
  },
  tollBridge: {
    title: "A Potawatomi bridge",
    text: "A Potawatomi family has built a sound bridge over a steep creek, and charges a fair toll.",
    choices: {
      decline: { label: "Go the long way", outcome: "We went round by the head of the creek." },
      pay: { label: "Pay the toll", outcome: "We crossed the Potawatomi bridge with dry feet." },
    },
  },
  plainsTraders: {
    title: "Lakota traders",
    text: "Lakota traders, at home on these plains, offer dried meat and buffalo robes.",
    choices: {
      decline: {
        label: "Just exchange news",
        outcome: "We exchanged news with the Lakota traders, and moved on.",
      },
      buy: {
        label: "Pay in coin",
        outcome: "The Lakota traders drove a fair bargain, and knew it.",
      },
      barter: {
        label: "Offer trade goods",
        outcome: "The Lakota traders liked our goods, and told us of the country ahead.",
      },
    },
  },
  mountainGuide: {
    title: "A Shoshone guide",
    text: "A Shoshone woman, who has known these passes all her life, looks at our map and tries not to laugh.",
    choices: {
      decline: {
        label: "Trust the map",
        outcome: "We thanked the Shoshone guide, and trusted the map.",
      },
      hire: {
        label: "Hire her",
        outcome: "Our Shoshone guide corrected the map in eleven places.",
      },
    },
  },
  salmonTraders: {
    title: "Nez Perce traders",
    text: "Nez Perce families, back from their fishing grounds, have salmon and camas to trade.",
    choices: {
      decline: { label: "Not today", outcome: "We admired the Nez Perce horses, and moved on." },
      barter: {
        label: "Trade a coat",
        outcome: "Nez Perce salmon: the first meal in weeks that was not bacon.",
      },
      buy: {
        label: "Pay in coin",
        outcome: "Nez Perce salmon: the first meal in weeks that was not bacon.",
      },
    },
  },
  herd: {
    title: "Buffalo",
    text: "A herd is crossing the trail. It has been crossing since breakfast.",
    choices: {
      decline: { label: "Wait", outcome: "We waited for the last buffalo, who was in no hurry." },
      shoot: {
        label: "Hunt while we wait",
        outcome: "We took one buffalo, and wasted none of it.",
        failure: "We missed a target four miles wide.",
      },
      weave: {
        label: "Drive through",
        outcome: "We drove through the herd, saying excuse me.",
        failure: "Our oxen joined the herd for the afternoon.",
      },
    },
  },
  lookout: {
    title: "A tall rock",
    text: "From the top one could see for days. From halfway one could fall.",
    choices: {
      decline: {
        label: "Admire it from here",
        outcome: "We carved our names at the bottom of the rock.",
      },
      climb: {
        label: "Climb it",
        outcome: "The view from the rock was worth the climb.",
        failure: "The way down the rock was quicker than planned.",
      },
    },
  },
  nightMarch: {
    title: "A full moon",
    text: "It is bright enough to drive all night, if nobody needs sleep.",
    choices: {
      decline: { label: "Sleep", outcome: "We slept through a beautiful moon." },
      march: { label: "Drive on", outcome: "We drove by moonlight, and yawned by daylight." },
    },
  },
  wager: {
    title: "A wager",
    text: "A teamster will bet that his ox can out-pull any of ours.",
    choices: {
      decline: {
        label: "Keep our money",
        outcome: "We told the teamster that our oxen do not gamble.",
      },
      bet: {
        label: "Take the bet",
        outcome: "Our ox pulled the teamster's ox, and the teamster.",
        failure: "Our ox lay down.",
      },
    },
  },
  hotSprings: {
    title: "Hot springs",
    text: "They are a little off the trail. Nobody has had a bath since Missouri.",
    choices: {
      decline: { label: "Press on", outcome: "We passed the hot springs, downwind of ourselves." },
      soak: {
        label: "Stop for a soak",
        outcome: "After the hot springs we hardly recognised each other.",
      },
    },
  },
  beeTree: {
    title: "A bee tree",
    text: "It is full of honey. It is also full of bees.",
    choices: {
      decline: { label: "Leave it", outcome: "We left the bees to their business." },
      raid: { label: "Get the honey", outcome: "Honey on everything.", failure: "The bees won." },
    },
  },
  berries: { title: "Berries", text: "Found wild berries. Some even reached the wagon." },
  goodRoad: { title: "A good road", text: "A stretch so smooth that the butter failed to churn." },
  tailwind: {
    title: "A following wind",
    text: "The wind got behind the canvas and did the oxen's work.",
  },
  fiddle: { title: "A fiddle", text: "Someone had a fiddle, and someone else could play it." },
  letters: {
    title: "Letters",
    text: "An eastbound rider took our letters home. We said it was going well.",
  },
  lushGrass: { title: "Good grass", text: "Cut fine hay in a hollow that the others had missed." },
  trapper: { title: "A trapper", text: "A trapper talked for six hours, one minute of it useful." },
  directions: {
    title: "Directions",
    text: "Pawnee farmers, whose fields these are, pointed out the better road.",
  },
  discardedGoods: {
    title: "Cast-offs",
    text: "Passed a piano, an anvil and some bacon. Took the bacon.",
  },
  fish: { title: "Fish", text: "The fish here have never seen a hook." },
  mud: { title: "Mud", text: "Sank to the axles. The mud kept a boot." },
  hail: { title: "Hail", text: "Hail the size of eggs, and no more use." },
  dust: { title: "Dust", text: "Dust in the bread, the bedding and the conversation." },
  weevils: { title: "Weevils", text: "The flour has begun to move by itself." },
  wanderingOxen: { title: "Missing oxen", text: "The oxen set off for home in the night." },
  fallenTrees: {
    title: "Fallen timber",
    text: "A tree lay across the trail. Behind it lay another.",
  },
  rockslide: { title: "A rockslide", text: "Part of the mountain came down to meet us." },
  mosquitoes: { title: "Mosquitoes", text: "The mosquitoes dined well." },
  frost: { title: "Frost", text: "The oxen ate double to keep warm." },
  wrongTurn: {
    title: "A wrong turn",
    text: "Followed a confident wagon for two days. It was following us.",
  },
};
