import { type KeySuffix, text, type Values } from "../../base/text.js";
import type { GameEvent } from "../../engine/game.js";
import { isWon, type MazeState } from "./maze.js";

export function narrate(before: MazeState, after: MazeState): GameEvent[] {
  if (isWon(after)) return [event("won")];
  if (after.end) return [{ ...event("death"), alarming: true }];
  const robots = before.robots.length - after.robots.length;
  const fences = after.posts.length - before.posts.length;
  const events: GameEvent[] = [];
  if (robots > 0) events.push(event("stuck", { robots }));
  if (fences > 0) events.push(event("shorted", { fences }));
  if (after.robots.length === 0) events.push(event("clear"));
  return events.length > 0 ? events : [event("quiet")];
}

function event(kind: KeySuffix<"maze.event.">, values?: Values): GameEvent {
  return { kind, text: text(`maze.event.${kind}`, values) };
}
