import { count } from "../../base/strings.js";
import type { Action } from "../../engine/controls.js";
import type { GameEvent } from "../../engine/game.js";
import { isSafe, robotCount } from "./arena.js";
import type { Death, Outcome, State } from "./state.js";

export const REFUSALS = {
  edge: "That is the edge of the yard. Try another way.",
  rubble: "Rubble is in the way, and these rules allow no pushing.",
  "stuck-rubble": "That rubble won't budge: there is no room behind it.",
  guard: "The guard stops you: a robot would get you there.",
  full: "There is no free cell to teleport to.",
  "no-charge": "You have no safe teleport left.",
  "no-haven": "No cell is safe right now. You keep the safe teleport.",
  "cannot-hold": "Not one turn is safe here. Move or teleport.",
} as const;

const QUIET_LINES: readonly string[] = [
  "Servos whine. They come closer.",
  "Clank. Clank. Clank.",
  "They have one idea, and it is you.",
  "Somewhere, a bolt rattles loose.",
  "Not one of them looks where it is going.",
];

const CRASH_SOUNDS: readonly string[] = ["Clang!", "Crunch!", "Ker-rash!"];

const DEATHS: Readonly<Record<Death, (robot: string) => string>> = {
  "walked-in": (robot) => `You walked into a ${robot}. It did not apologise.`,
  caught: (robot) => `A ${robot} caught you.`,
  teleport: (robot) => `You teleported into the arms of a ${robot}.`,
  "all-in": (robot) => `You went all in, and a ${robot} called your bluff.`,
};

export function ending({ end, arena }: State): string | undefined {
  if (end === null) return undefined;
  if (end === "won") return "The yard falls silent. Every robot is scrap.";
  return DEATHS[end](
    arena.fast.includes(arena.player) ? "fast robot" : "robot",
  );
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
  ].filter((event) => event !== undefined);
  if (events.length > 0) return events;
  // Chosen by position, since flavour must not use up the dice.
  const index = after.arena.player + (after.arena.slow[0] ?? 0);
  return [
    { kind: "quiet", text: QUIET_LINES[index % QUIET_LINES.length] ?? "" },
  ];
}

function deed(action: Action, outcome: Outcome): GameEvent | undefined {
  const turns = count((outcome.between?.length ?? 0) + 1, "turn");
  if (outcome.splatted) return { kind: "splat", text: "Splat! Double pay." };
  const text = {
    teleport: "Fzzt! You are somewhere else.",
    safe: "Fzzt! A soft landing.",
    hold: `You hold your nerve for ${turns}.`,
    "all-in": `You shut your eyes for ${turns}.`,
  }[action];
  return text ? { kind: action, text } : undefined;
}

function crashes(before: State, after: State): GameEvent | undefined {
  const wrecked = after.wrecked - before.wrecked;
  if (wrecked === 0) return undefined;
  const sound = CRASH_SOUNDS[Math.min(wrecked, CRASH_SOUNDS.length) - 1];
  const points = after.score - before.score;
  const text = `${sound} ${count(wrecked, "robot")} scrapped, +${points}.`;
  return { kind: "crash", text };
}

function earnings(before: State, after: State): GameEvent | undefined {
  const gained = after.safeTeleports - before.safeTeleports;
  if (gained <= 0 || after.end) return undefined;
  return {
    kind: "earned",
    text: `You earn ${count(gained, "safe teleport")}.`,
  };
}

function prospect(played: State, after: State): GameEvent | undefined {
  if (after.end === "won") {
    const bonus = after.score - played.score;
    const paid = bonus > 0 ? ` Spare safe teleports pay +${bonus}.` : "";
    return { kind: "won", text: `That was the last one!${paid}` };
  }
  if (after.end) return { kind: "death", text: "Clamp.", alarming: true };
  if (after.level > played.level) {
    const delivery = count(robotCount(after.arena), "robot");
    return { kind: "level", text: `Yard cleared! Next delivery: ${delivery}.` };
  }
  if (isSafe(after.arena)) return undefined;
  return { kind: "danger", text: "Too close! Don't stay here." };
}
