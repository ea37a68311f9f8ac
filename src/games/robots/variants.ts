import { type ZodType, z } from "zod";
import { text, word } from "../../base/text.js";
import { difficultyName } from "../../engine/difficulty.js";
import type { Variants } from "../../engine/game.js";
import { MAX_COLUMNS, MAX_ROWS, sizeOf } from "../../engine/grid.js";
import { isRefusal } from "../../engine/refusal.js";
import { customRules, parseCustomVariant } from "./custom.js";
import { readBoard } from "./layout.js";
import {
  DAILY_VARIANT,
  type RobotsRules,
  RULES,
  SPRINT_VARIANT,
} from "./rules.js";

export const VARIANTS: Variants<RobotsRules> = {
  forDifficulty: (difficulty) => difficulty,
  settings(variant) {
    if (Object.hasOwn(RULES, variant)) {
      return RULES[variant as keyof typeof RULES];
    }
    const custom = parseCustomVariant(variant);
    return custom && customRules(custom);
  },
  describe(variant, brief) {
    const custom = parseCustomVariant(variant);
    if (custom)
      return text(brief ? "robots.custom.brief" : "robots.custom", custom);
    return variant === DAILY_VARIANT || variant === SPRINT_VARIANT
      ? word(variant)
      : difficultyName(variant);
  },
  withGuard: (rules) => ({ ...rules, guard: true }),
  withBoard(rules, file) {
    const board = readBoard(file);
    return isRefusal(board) ? board : { ...rules, ...sizeOf(board), board };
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
  board: z
    .array(z.string())
    .refine((rows) => String(readBoard(rows.join("\n"))) === String(rows))
    .optional(),
});
