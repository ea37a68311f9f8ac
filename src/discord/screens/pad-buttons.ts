import { hasHints } from "../../arcade/play/pressing.js";
import { gameOf } from "../../arcade/play/session.js";
import { nextPuzzle } from "../../arcade/play/setup.js";
import { DAILY, PRACTICE, type Session } from "../../arcade/records.js";
import { controlFor, GO } from "../../engine/controls.js";
import { isMove } from "../../engine/grid.js";
import type { Button } from "../screen.js";

interface Face {
  readonly emoji: string;
  readonly label: string;
}

export const TOOL_FACES = {
  hint: { emoji: "💡", label: "Hint" },
  phone: { emoji: "📱", label: "Phone view" },
  full: { emoji: "📱", label: "Full view" },
  quit: { emoji: "🏳️", label: "Quit" },
  again: { emoji: "🔁", label: "Play again" },
  next: { emoji: "⏭️", label: "Next" },
  replay: { emoji: "🎞️", label: "Replay" },
  share: { emoji: "📣", label: "Share" },
} as const satisfies Record<string, Face>;

export type Question = "quit" | "hint";
export type Tool = keyof typeof TOOL_FACES | `${Question}-yes` | "back";

/** Emoji only, so that the pad keeps its shape; labelled for screen readers. */
export function padButtons(prefix: string, session: Session): Button[][] {
  const game = gameOf(session);
  const { pad, controls } = game.manual;
  const offered = game.offers(session.play);
  const labelled = session.style === "words";
  const button = (action: string): Button | undefined => {
    const control = controlFor(controls, action);
    if (!control)
      return toolButton(prefix, session, action as Question | "phone");
    return {
      id: prefix + action,
      emoji: control.emoji,
      label: labelled ? control.label : undefined,
      tone: isMove(action) ? "primary" : undefined,
      disabled: !offered.includes(action),
    };
  };
  return pad.map((row) => row.map(button).filter((it) => it !== undefined));
}

export function splashButtons(prefix: string, session: Session): Button[][] {
  const label = session.style === "words" ? GO.label : undefined;
  return [
    [{ id: prefix + GO.action, emoji: GO.emoji, label, tone: "primary" }],
  ];
}

export function endButtons(
  prefix: string,
  session: Session,
  won: boolean,
): Button[][] {
  const daily = session.slot === DAILY;
  const onward =
    won &&
    session.slot !== PRACTICE &&
    nextPuzzle(gameOf(session), session.variant);
  const tools = [
    ...(onward ? (["next"] as const) : []),
    daily ? "share" : "again",
    "replay",
  ] as const;
  return [
    tools.map((tool, index) => ({
      id: prefix + tool,
      ...TOOL_FACES[tool],
      tone: index === 0 ? "primary" : undefined,
    })),
  ];
}

function toolButton(
  prefix: string,
  session: Session,
  wanted: Question | "phone",
): Button | undefined {
  if (wanted === "hint" && !hasHints(session)) return undefined;
  // Names the view to switch to, so that a double tap does not switch back.
  const tool =
    wanted === "phone" && session.style === "phone" ? "full" : wanted;
  const { emoji, label } = TOOL_FACES[tool];
  return {
    id: prefix + tool,
    emoji,
    label: session.style === "words" ? label : undefined,
  };
}
