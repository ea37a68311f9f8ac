import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { careerKey, sessionKey } from "../../src/arcade/records.js";
import {
  leaderboardId,
  readTable,
  tableOf,
} from "../../src/arcade/results/scores.js";
import { Random } from "../../src/engine/random.js";
import { makeReplay, rerun } from "../../src/engine/replay.js";
import { GAMES } from "../../src/games/index.js";
import { openStore } from "../../src/store/open.js";
import { readRecord } from "../../src/store/transaction.js";
import { Duelists } from "../support/duelists.js";
import { buttons, isOver, SERVER } from "../support/member.js";
import { STORES, scratchStore } from "../support/needs.js";
import { threadBrake } from "../support/stall.js";
import {
  holdLock,
  redisFaults,
  refuseUploads,
  slowWorkers,
} from "../support/storm.js";
import { checkedDiscord, spawnBot } from "../support/world.js";

const ROUNDS = Number(process.env.CHAOS_ROUNDS ?? 1);
const SEED = process.env.CHAOS_SEED ?? "chaos";
const MEMBERS = 200;
/** Of them, so many play in pictures. */
const VIEWERS = 12;

const PAIRS = 10;

const NOISE = [
  { status: 429, body: { code: 0 }, headers: { "retry-after": "0.05" } },
  { status: 500, body: { code: 0 } },
  { status: 404, body: { code: 10062, message: "Unknown interaction" } },
  { status: 400, body: { code: 40060, message: "Already acknowledged" } },
];

/** A member who keeps their own account of what they pressed and saw. */
class Player {
  /** By session: the keys pressed at each revision, and what was shown. */
  games = new Map();

  constructor(world, index) {
    this.member = world.member();
    this.game = GAMES[index % GAMES.length];
    this.random = Random.fromSeed(`${SEED}:${index}`);
  }

  async takeTurn() {
    const { board, game, member, random } = this;
    const deliveries = random.chance(5) ? 2 : 1;
    let deed = { command: game.id, options: game.puzzles && { name: "01" } };
    if (board && !isOver(board)) {
      const live = buttons(board).filter(
        (it) => !it.disabled && this.keyOf(it.custom_id),
      );
      deed = { messageId: board.id, customId: random.pick(live).custom_id };
      const [, , , session, revision] = deed.customId.split(":");
      const { pressed } = this.games.get(session);
      pressed[revision] = (pressed[revision] ?? "") + this.keyOf(deed.customId);
    }
    const { message } = await member.perform(deed, deliveries);
    if (message?.components.length) this.see(message);
    else if (message && !/storage|Too fast|too busy/.test(message.content))
      throw new Error(message.content);
  }

  keyOf(id) {
    return this.game.controls.find(({ action }) => id.endsWith(`:${action}`))
      ?.key;
  }

  see(board) {
    const [, , , id, revision] = buttons(board)[0].custom_id.split(":");
    const seen = this.games.get(id) ?? { pressed: [], revision: 0 };
    expect(
      Number(revision),
      "an answered move was lost",
    ).toBeGreaterThanOrEqual(seen.revision);
    expect(Number(revision), "a move was made twice").toBeLessThanOrEqual(
      seen.pressed.length,
    );
    if (this.id && this.id !== id)
      expect(isOver(this.board), "a game vanished").toBe(true);
    const score = Number(/Score (\d+)/.exec(board.content)[1]);
    this.games.set(id, {
      ...seen,
      revision: Number(revision),
      score,
      over: isOver(board),
      won: board.content.includes("You win"),
    });
    Object.assign(this, { board, id });
  }

  async audit(storage) {
    const { game, member } = this;
    const session = await readRecord(
      storage,
      SERVER,
      sessionKey(member.id, game.id),
    );
    const { pressed, revision } = this.games.get(session.id);
    const { play } = session;
    expect([session.revision, play.keys.length]).toEqual([revision, revision]);
    expect(
      [...play.keys].filter((key, index) => !pressed[index].includes(key)),
    ).toEqual([]);
    expect([...rerun(game, makeReplay(game, play))].at(-1).play).toEqual(play);
    const finished = [...this.games.values()].filter(({ over }) => over);
    const career = await readRecord(
      storage,
      SERVER,
      careerKey(member.id, game.id),
    );
    expect([career?.games ?? 0, career?.wins ?? 0]).toEqual([
      finished.length,
      finished.filter(({ won }) => won).length,
    ]);
    const table = tableOf(leaderboardId(game.id, session.variant), "all", 0);
    const { own } = await readTable(storage, SERVER, {
      table,
      offset: 0,
      limit: 0,
      member: member.id,
    });
    if (game.puzzles)
      expect(Boolean(own)).toBe(finished.some(({ won }) => won));
    else
      expect(own?.amount ?? 0).toBe(
        Math.max(session.banked, ...finished.map(({ score }) => score)),
      );
    return finished.length;
  }
}

it.for(STORES)(
  "loses no move and scores each game once, on %s",
  {
    timeout: 90_000 * (ROUNDS + 1),
  },
  async (kind, context) => {
    const { redis, folder, settings, options } = await scratchStore(
      context,
      kind,
    );
    const world = await checkedDiscord();
    const random = Random.fromSeed(SEED);
    const brake = threadBrake(folder);
    const start = () =>
      spawnBot(world, folder, { ...settings, ...brake.settings });
    let bot = await start();
    const players = Array.from(
      { length: MEMBERS },
      (_, index) => new Player(world, index),
    );
    const pairs = Array.from(
      { length: PAIRS },
      (_, index) =>
        new Duelists(world, Random.fromSeed(`${SEED}:duel${index}`)),
    );
    const viewer = world.member();
    const viewers = players.slice(0, VIEWERS).map(({ member }) => member);
    for (const member of [viewer, ...viewers])
      await member.run("view", { style: "picture" });
    const unhinted = [];
    const faults = [
      async () => {
        await bot.stop("SIGKILL");
        bot = await start();
      },
      ...(redis ? redisFaults(redis) : [() => holdLock(folder)]),
      () => world.discord.gateway.drop(),
      async () => unhinted.push(await slowWorkers(world, brake)),
      () => refuseUploads(world, viewer),
    ];
    const noise = Random.fromSeed(`${SEED}:noise`);
    world.sabotage = ({ method }) =>
      method === "POST" && noise.chance(4) ? noise.pick(NOISE) : undefined;

    let stormy = true;
    const playing = Promise.all(
      [...players, ...pairs].map(async (player) => {
        while (stormy)
          await player
            .takeTurn()
            .then(() => sleep(100 + player.random.below(200)));
      }),
    );
    const storm = async () => {
      for (let round = 0; round < ROUNDS && stormy; round++) {
        for (const fault of random.take([...faults], faults.length)) {
          await sleep(3000 + random.below(1000));
          if (stormy) await fault();
        }
      }
      await sleep(3000);
    };
    await Promise.race([playing, storm()]).finally(() => {
      stormy = false;
    });
    await playing;

    world.sabotage = () => undefined;
    const store = await openStore(options);
    onTestFinished(() => store.close());
    const storage = {
      store,
      reportDamage: (_scope, name) => expect.fail(name),
    };
    let finished = 0;
    for (const player of players) {
      // The first turn may only redraw. The second must get somewhere.
      await player.takeTurn();
      const before = buttons(player.board)[0].custom_id;
      await player.takeTurn();
      expect(buttons(player.board)[0].custom_id).not.toBe(before);
      finished += await player.audit(storage);
    }
    expect(finished).toBeGreaterThan(MEMBERS / 4);
    await Promise.all(pairs.map((pair) => pair.audit(storage)));
    for (const member of unhinted)
      expect(await member.text("robots")).toMatch(/^(?!.*unranked).*Score/s);
  },
);
