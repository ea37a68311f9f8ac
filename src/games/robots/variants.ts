import { type ZodType, z } from "zod";
import { type Text, text, word } from "../../base/text.js";
import { difficultyName } from "../../engine/difficulty.js";
import type { Variants } from "../../engine/game.js";
import { MAX_COLUMNS, MAX_ROWS, sizeOf } from "../../engine/grid.js";
import { isRefusal } from "../../engine/refusal.js";
import { customRules, parseCustomVariant } from "./custom.js";
import { readBoard } from "./layout.js";
import {
  DAILY_VARIANT,
  LONG_SPRINT_VARIANT,
  type RobotsRules,
  RULES,
  SPRINT_VARIANT,
} from "./rules.js";

const NAMES: Readonly<Record<string, Text>> = {
  [DAILY_VARIANT]: word("daily"),
  [SPRINT_VARIANT]: word("sprint"),
  [LONG_SPRINT_VARIANT]: text("robots.long-sprint"),
};

export const VARIANTS: Variants<RobotsRules> = {
  forDifficulty: (difficulty) => difficulty,
  settings(variant) {
    if (Object.hasOwn(RULES, variant)) {
      return RULES[variant];
    }
    const custom = parseCustomVariant(variant);
    return custom && customRules(custom);
  },
  describe(variant, brief) {
    const custom = parseCustomVariant(variant);
    if (custom)
      return text(brief ? "robots.custom.brief" : "robots.custom", custom);
    return NAMES[variant] ?? difficultyName(variant);
  },
  withGuard: (rules) => ({ ...rules, guard: true }),
  withBoard(rules, file) {
    const board = readBoard(file);
    return isRefusal(board)
      ? board
      : { ...rules, ...sizeOf(board), board, clearAt: undefined };
  },
};

const amount: ZodType<number> = z.int().min(0);

export const RULES_SCHEMA: ZodType<RobotsRules> = z.object({
  width: z.int().min(1).max(MAX_COLUMNS),
  height: z.int().min(1).max(MAX_ROWS),
  slow: z.tuple([amount, amount]),
  fast: z.tuple([amount, amount]),
  mostSlow: amount,
  lastLevel: amount.nullable(),
  pushing: z.boolean(),
  guard: z.boolean(),
  safe: z.object({
    atStart: amount,
    eachLevel: amount,
    most: amount,
    price: z.int().min(1),
  }),
  clearance: amount,
  presses: z.int().min(1).optional(),
  clearAt: amount.optional(),
  combos: z.boolean().optional(),
  noWaiting: z.boolean().optional(),
  square: z.boolean().optional(),
  board: z
    .array(z.string())
    .refine((rows) => String(readBoard(rows.join("\n"))) === String(rows))
    .optional(),
});
