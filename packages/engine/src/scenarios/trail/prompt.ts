import type { Choice, EventId } from "../../content/events.ts";
import type { Theme } from "../../content/theme.ts";
import { describeEffect, describePrice } from "./describe.ts";
import { canAfford, choicesOf } from "./fortune.ts";
import type { Wagon } from "./state.ts";

export interface ChoicePrompt {
  /** What an `answer` command names. */
  id: string;
  label: string;
  /** In words; empty when it is free. */
  price: string;
  affordable: boolean;
  /** What may come of it, in words. The odds add up to 1. */
  outcomes: { odds: number; text: string }[];
  /** The same as data, for programs. */
  rules: Choice;
}

export interface EventPrompt {
  id: EventId;
  title: string;
  text: string;
  /** The first is the safe default, taken if the turn ends unanswered. */
  choices: ChoicePrompt[];
}

/** The event that waits for a wagon's answer, with each choice's price and odds. */
export function promptFor(theme: Theme, wagon: Wagon): EventPrompt | null {
  if (!wagon.event) return null;
  const words = theme.events[wagon.event];
  const choices = Object.entries(choicesOf(wagon.event)).map(([id, rules]): ChoicePrompt => {
    const { price = {}, effect, gamble } = rules;
    const outcomes = [
      { odds: gamble?.odds ?? 1, effect },
      ...(gamble ? [{ odds: 1 - gamble.odds, effect: gamble.failure }] : []),
    ];
    return {
      id,
      label: words.choices?.[id]?.label ?? id,
      price: describePrice(theme, price),
      affordable: canAfford(wagon, rules),
      outcomes: outcomes.map((outcome) => ({
        odds: outcome.odds,
        text: describeEffect(theme, outcome.effect) || theme.phrases.noEffect,
      })),
      rules,
    };
  });
  return { id: wagon.event, title: words.title, text: words.text, choices };
}
