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

export function readJson(...path) {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}
