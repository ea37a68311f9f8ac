import type { Difficulty } from "../../engine/difficulty.js";

/** A count on level 1, and how many more each level adds. */
export type Growth = readonly [first: number, added: number];

export interface SafeTeleports {
  readonly atStart: number;
  /** Added as each level starts, the first too. */
  readonly eachLevel: number;
  readonly most: number;
  /** The credit, earned by going all in, that buys one more. */
  readonly price: number;
}

export interface RobotsRules {
  readonly width: number;
  readonly height: number;
  readonly slow: Growth;
  readonly fast: Growth;
  readonly mostSlow: number;
  readonly lastLevel: number | null;
  readonly pushing: boolean;
  readonly guard: boolean;
  readonly safe: SafeTeleports;
  /** No robot starts a level within this many cells of the player. */
  readonly clearance: number;
  /** Lasting this many presses wins. */
  readonly presses?: number;
  /** One position to play in place of the levels. */
  readonly board?: readonly string[];
}

export const POINTS = {
  slow: 10,
  fast: 20,
  splatFactor: 2,
  allInPerRobot: 1,
  spareTeleport: 100,
} as const;

export const CREDIT = { slow: 1, fast: 2 } as const;

export const MAX_ROBOTS = 200;
export const DAILY_VARIANT = "daily";
export const SPRINT_VARIANT = "sprint";
export const DAILY_LEVELS = 5;

const NO_SAFE_TELEPORTS: SafeTeleports = {
  atStart: 0,
  eachLevel: 0,
  most: 0,
  price: 1,
};

const CLASSIC: RobotsRules = {
  width: 40,
  height: 20,
  slow: [10, 5],
  fast: [0, 0],
  mostSlow: MAX_ROBOTS,
  lastLevel: 20,
  pushing: false,
  guard: false,
  safe: NO_SAFE_TELEPORTS,
  clearance: 2,
};

export const MEDIUM: RobotsRules = {
  ...CLASSIC,
  slow: [8, 4],
  fast: [0, 1],
  lastLevel: 15,
  pushing: true,
  safe: { atStart: 1, eachLevel: 1, most: 3, price: 10 },
};

export const RULES: Readonly<
  Record<
    Difficulty | "bsd" | typeof DAILY_VARIANT | typeof SPRINT_VARIANT,
    RobotsRules
  >
> = {
  classic: CLASSIC,
  easy: {
    ...CLASSIC,
    slow: [6, 4],
    lastLevel: 10,
    pushing: true,
    guard: true,
    safe: { atStart: 2, eachLevel: 1, most: 5, price: 5 },
  },
  medium: MEDIUM,
  hard: {
    ...CLASSIC,
    fast: [2, 2],
    pushing: true,
    safe: { atStart: 2, eachLevel: 0, most: 3, price: 10 },
  },
  nightmare: {
    ...CLASSIC,
    slow: [2, 2],
    fast: [10, 6],
    pushing: true,
    safe: { atStart: 1, eachLevel: 0, most: 2, price: 15 },
  },
  bsd: {
    ...CLASSIC,
    width: 59,
    height: 22,
    slow: [10, 10],
    mostSlow: 40,
    lastLevel: null,
    guard: true,
    clearance: 0,
  },
  daily: { ...MEDIUM, lastLevel: DAILY_LEVELS },
  sprint: { ...MEDIUM, slow: [20, 4], presses: 40 },
};

export function countOn([first, added]: Growth, level: number): number {
  return first + added * (level - 1);
}
