import { count } from "../../base/strings.js";
import type { GameEvent } from "../../engine/game.js";
import { type End, isWon, type State } from "./maze.js";
import type { Blocked } from "./turn.js";

export const REFUSALS: Readonly<Record<Blocked, string>> = {
  edge: "The maze ends there. Try another way.",
  post: "A post is in the way. Go around it.",
  stuck: "A stuck robot is in the way. Go around it.",
};

export const ENDINGS: Readonly<Record<End, string>> = {
  escaped: "You slip through the gate. Free!",
  cleared: "Every robot is wrecked. The maze is yours.",
  fence: "You touched an electric fence.",
  "walked-in": "You walked into a robot.",
  caught: "A robot caught you.",
};

export function narrate(before: State, after: State): GameEvent[] {
  if (isWon(after)) return [{ kind: "won", text: "Click." }];
  if (after.end) return [{ kind: "death", text: "Zap!", alarming: true }];
  const stuck = before.robots.length - after.robots.length;
  const shorted = after.posts.length - before.posts.length;
  const events: GameEvent[] = [];
  if (stuck > 0) {
    const text = `Clunk! ${count(stuck, "robot")} got stuck.`;
    events.push({ kind: "stuck", text });
  }
  if (shorted > 0) {
    const text = `${count(shorted, "fence")} shorted out, leaving a post.`;
    events.push({ kind: "shorted", text });
  }
  if (after.robots.length === 0) {
    events.push({ kind: "clear", text: "Nothing follows you. Find the gate." });
  }
  const quiet = { kind: "quiet", text: "The fences hum. The robots close in." };
  return events.length > 0 ? events : [quiet];
}
