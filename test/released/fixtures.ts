import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { PROJECT } from "../../rig/robotext.js";

export const FIXTURES = join(PROJECT, "test/fixtures");

/** Fixtures are written and opened at this time, so none ever expires. */
const MOMENT = Date.UTC(2026, 2, 4, 12);

export function goBackInTime() {
  vi.useFakeTimers({ toFake: ["Date"], now: MOMENT, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

export function castOf(world) {
  const [finisher, midway] = ["Finisher", "Midway"].map((name, index) =>
    world.member({ name, id: `31000000000000000${index}` }),
  );
  return { finisher, midway };
}

/** A line for each command, option and choice that a member can type. */
export function spellings(definitions = [], path = "") {
  return definitions.flatMap(({ name, value, options, choices }) => {
    const own = `${path} ${value ?? name}`.trim();
    return [own, ...spellings(options ?? choices, own)];
  });
}

export function readJson(...path) {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}
