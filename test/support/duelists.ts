import { setTimeout as sleep } from "node:timers/promises";
import glicko2 from "glicko2-lite";
import { expect } from "vitest";
import { careerKey, rivalryKey, roomKey } from "../../src/arcade/records.js";
import { readTable } from "../../src/arcade/results/scores.js";
import { makeReplay } from "../../src/engine/replay.js";
import { rerunShared } from "../../src/engine/shared-replay.js";
import { duel } from "../../src/games/shared/index.js";
import { readRecord } from "../../src/store/transaction.js";
import { button, buttons, SERVER } from "./member.js";

/** As many as are rated in a day. */
const DUELS = 3;
const PICKS = { "⏺️": "5", "🌀": "0" };
const PASSING = /storage|Too fast|too busy|🏳️ first/;

/** Two members who duel, keep their own account, and of whom the first wins. */
export class Duelists {
  /** By round, turn and seat: the keys pressed. */
  pressed = {};
  /** The rounds that were seen to end. */
  ended = new Set();
  seen = { round: 0, turn: 0 };

  constructor(world, random) {
    this.members = [world.member(), world.member()];
    this.random = random;
    this.resignsAt = 5 + random.below(20);
  }

  async takeTurn() {
    if (this.ended.size === DUELS) return;
    const [seat, emoji] = this.nextPress();
    const member = this.members[seat];
    const deed = emoji ? member.click(this.board, emoji) : { command: "duel" };
    if (emoji in PICKS) {
      const at = [this.seen.round, this.seen.turn, seat];
      this.pressed[at] = (this.pressed[at] ?? "") + PICKS[emoji];
    }
    const deliveries = this.random.chance(5) ? 2 : 1;
    const { message } = await member.perform(deed, deliveries);
    if (message?.components.length) this.see(message);
    else if (message) expect(message.content).toMatch(PASSING);
  }

  nextPress() {
    const has = (emoji) => button(this.board, emoji);
    if (!this.board) return [0];
    if (has("📌")) return [0, "📌"];
    if (has("✋"))
      return /^`2`/m.test(this.board.content) ? [0, "▶️"] : [1, "✋"];
    if (has("🔁")) return [this.random.below(2), "🔁"];
    if (has("✅")) return [1, "✅"];
    if (this.seen.turn >= this.resignsAt) return [1, "🏳️"];
    const seat = /^`1`.*⏳/m.test(this.board.content) ? 0 : 1;
    return [seat, this.random.pick(Object.keys(PICKS))];
  }

  see(board) {
    this.board = board;
    if (button(board, "📌")) return;
    const [, id, , ...place] = buttons(board)[0].custom_id.split(":");
    const [round, turn] = place.map(Number);
    const before = this.seen;
    const played = round === before.round ? turn - before.turn : turn - 1;
    expect([0, 1], "a turn was lost, or played twice").toContain(played);
    expect([0, 1]).toContain(round - before.round);
    expect(id, "a room vanished").toBe(before.id ?? id);
    this.seen = { id, round, turn };
    if (button(board, "🔁")) this.ended.add(round);
  }

  /** Plays its duel out first. */
  async audit(storage) {
    this.resignsAt = 2;
    // A rematch may have begun unseen, so only a fresh end screen will do.
    const before = this.ended.size < DUELS ? this.board : undefined;
    while (this.board === before || !button(this.board, "🔁"))
      await sleep(100).then(() => this.takeTurn());
    const read = (key) => readRecord(storage, SERVER, key);
    const room = await read(roomKey(this.seen.id));
    const duels = room.round;
    const { play } = room;
    for (const [index, key] of [...play.keys].entries()) {
      const at = [room.round, Math.floor(index / 2) + 1, index % 2];
      expect(this.pressed[at]).toContain(key);
    }
    expect([...rerunShared(duel, makeReplay(duel, play))].at(-1).play).toEqual(
      play,
    );
    const ids = this.members.map(({ id }) => id);
    expect((await read(rivalryKey(...ids))).wins[ids[0]]).toBe(duels);
    for (const [seat, member] of ids.entries()) {
      expect((await read(careerKey(member, "duel"))).games).toBe(duels);
      const query = { table: "duel:shared:all", offset: 0, limit: 0, member };
      const { own } = await readTable(storage, SERVER, query);
      expect(own.rating.value).toBeCloseTo(ratingsAfter(duels)[seat].rating);
    }
  }
}

function ratingsAfter(duels) {
  if (duels === 0) return Array(2).fill({ rating: 1500, rd: 350, vol: 0.06 });
  const before = ratingsAfter(duels - 1);
  return before.map(({ rating, rd, vol }, seat) => {
    const rival = before[1 - seat];
    return glicko2(rating, rd, vol, [[rival.rating, rival.rd, 1 - seat]]);
  });
}
