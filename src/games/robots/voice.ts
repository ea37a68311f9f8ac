import { type After, type Text, text, type Values } from "../../base/text.js";
import type { Action } from "../../engine/controls.js";
import type { GameEvent } from "../../engine/game.js";
import { isSafe, robotCount } from "./arena.js";
import type { Outcome, State } from "./state.js";

const QUIET_LINES = ["servos", "clank", "idea", "bolt", "blind"] as const;

export function ending({ end, arena }: State): Text | undefined {
  if (end === null) return undefined;
  const robot = arena.fast.includes(arena.player) ? "fast" : "slow";
  return text(`robots.end.${end}`, { robot });
}

export function narrate(
  action: Action,
  before: State,
  outcome: Outcome,
  after: State,
): GameEvent[] {
  const events = [
    deed(action, outcome),
    crashes(before, outcome.state),
    earnings(before, outcome.state),
    prospect(outcome.state, after),
  ].filter((each) => each !== undefined);
  if (events.length > 0) return events;
  // Chosen by position, since flavour must not use up the dice.
  const index = after.arena.player + (after.arena.slow[0] ?? 0);
  const line = QUIET_LINES[index % QUIET_LINES.length] ?? "servos";
  return [{ kind: "quiet", text: text(`robots.quiet.${line}`) }];
}

function event(kind: After<"robots.event.">, values?: Values): GameEvent {
  return { kind, text: text(`robots.event.${kind}`, values) };
}

function deed(action: Action, outcome: Outcome): GameEvent | undefined {
  if (outcome.splatted) return event("splat");
  if (action === "teleport" || action === "safe") return event(action);
  if (action !== "hold" && action !== "all-in") return undefined;
  return event(action, { turns: (outcome.between?.length ?? 0) + 1 });
}

function crashes(before: State, after: State): GameEvent | undefined {
  const robots = after.wrecked - before.wrecked;
  if (robots === 0) return undefined;
  return event("crash", { robots, points: after.score - before.score });
}

function earnings(before: State, after: State): GameEvent | undefined {
  const count = after.safeTeleports - before.safeTeleports;
  return count <= 0 || after.end ? undefined : event("earned", { count });
}

function prospect(played: State, after: State): GameEvent | undefined {
  if (after.end === "won")
    return event("won", { bonus: after.score - played.score });
  if (after.end === "lasted") return event("lasted");
  if (after.end) return { ...event("death"), alarming: true };
  if (after.level > played.level)
    return event("level", { robots: robotCount(after.arena) });
  return isSafe(after.arena) ? undefined : event("danger");
}
