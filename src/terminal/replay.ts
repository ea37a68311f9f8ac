import { setTimeout as sleep } from "node:timers/promises";
import { type ZodType, z } from "zod";
import { UserError } from "../base/errors.js";
import { printable } from "../base/strings.js";
import type { Game } from "../engine/game.js";
import { MAX_KEYS, type Play, progressOf } from "../engine/play.js";
import {
  canRerun,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  type Replay,
  rerun,
} from "../engine/replay.js";
import { gameNamed } from "../games/index.js";
import { english } from "../text/say.js";
import { print, repaint } from "./console.js";
import { readTextFile } from "./files.js";
import { boardLines, fullScreen, statusOf } from "./screen.js";

const MAX_REPLAY_BYTES: number = 256 * 1024;
const FRAME_MS = 180;

const HEAD: ZodType<{ version: number }> = z.object({
  format: z.literal(REPLAY_FORMAT),
  version: z.int(),
});

const REPLAY: ZodType<Replay> = z.object({
  format: z.literal(REPLAY_FORMAT),
  version: z.int().min(1),
  game: z.string(),
  rulesVersion: z.int(),
  settings: z.unknown(),
  seed: z.string(),
  keys: z.string().max(MAX_KEYS).nullable(),
  quit: z.boolean(),
  result: z.object({
    status: z.enum(["playing", "won", "lost"]),
    level: z.int(),
    score: z.int(),
  }),
  lastBoard: z.object({
    rows: z.array(z.string().overwrite(printable)),
    focus: z.object({ x: z.int(), y: z.int() }),
  }),
});

export async function playReplay(file: string): Promise<void> {
  const replay = parseReplay(await readTextFile(file, MAX_REPLAY_BYTES));
  const game = gameNamed(replay.game);
  if (replay.rulesVersion > game.rulesVersion) throw newer();
  const claimed = describe(replay.result);
  if (!canRerun(game, replay)) {
    const why =
      replay.keys === null ? "was too long to record" : "had older rules";
    print(...boardLines(replay.lastBoard, game.legend));
    print(
      `Not verified, because the game ${why}. Its stored result: ${claimed}.`,
    );
    return;
  }
  if (!game.settingsSchema.safeParse(replay.settings).success)
    throw unreadable("its settings are not valid");
  const actual = describe(progressOf(game, await showFrames(game, replay)));
  if (actual !== claimed) {
    throw new UserError(
      `The replay does not verify. It claims ${claimed}, ` +
        `but its moves give ${actual}.`,
    );
  }
  print("", `Verified: ${actual}.`);
}

function parseReplay(text: string): Replay {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw unreadable("it is not JSON");
  }
  if ((HEAD.safeParse(json).data?.version ?? 0) > REPLAY_VERSION) throw newer();
  const { data, error } = REPLAY.safeParse(json);
  if (data) return data;
  throw unreadable(
    `its ${error.issues[0]?.path.join(".") || "content"} is missing or wrong`,
  );
}

/** Returns the game as it ended. */
async function showFrames(game: Game, replay: Replay): Promise<Play> {
  let last: Play | undefined;
  for (const { play, events } of rerun(game, replay)) {
    const note = events.map(({ text }) => english(text)).join(" ");
    if (process.stdout.isTTY) {
      repaint(fullScreen(game, play, note));
      await sleep(FRAME_MS);
    } else {
      print(
        statusOf(game, play),
        ...boardLines(game.view(play).board, game.legend),
        note,
      );
    }
    last = play;
  }
  return last as Play;
}

function describe({ status, level, score }: Replay["result"]): string {
  return `score ${score}, level ${level}, ${status}`;
}

function unreadable(sign: string): UserError {
  return new UserError(
    `That is not a whole replay: ${sign}. Download it again from /replay.`,
  );
}

function newer(): UserError {
  return new UserError(
    "That replay comes from a newer RoboText. Upgrade this one to play it.",
  );
}
