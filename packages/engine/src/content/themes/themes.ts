import type { ThemeId } from "../kinds.ts";
import type { Theme } from "../theme.ts";
import { frontier } from "./frontier/names.ts";
import { oregon } from "./oregon/names.ts";

export const THEMES: Record<ThemeId, Theme> = { oregon, frontier };
