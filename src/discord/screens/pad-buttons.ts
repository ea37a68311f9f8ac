import { modeOf } from "../../arcade/modes.js";
import { hasHints } from "../../arcade/play/pressing.js";
import { gameOf } from "../../arcade/play/session.js";
import { nextPuzzle } from "../../arcade/play/setup.js";
import type { Session } from "../../arcade/shapes.js";
import type { TextKey } from "../../base/text.js";
import { text } from "../../base/text.js";
import { controlFor, GO } from "../../engine/controls.js";
import { isMove } from "../../engine/grid.js";
import type { Button } from "../screen.js";
import { padOf } from "./pads.js";

interface Face {
  readonly emoji: string;
  readonly label: TextKey;
}

export const TOOL_FACES = {
  hint: { emoji: "💡", label: "control.hint" },
  phone: { emoji: "📱", label: "control.phone" },
  full: { emoji: "📱", label: "control.full" },
  quit: { emoji: "🏳️", label: "control.quit" },
  again: { emoji: "🔁", label: "control.again" },
  next: { emoji: "⏭️", label: "control.next" },
  replay: { emoji: "🎞️", label: "control.replay" },
  share: { emoji: "📣", label: "control.share" },
} as const satisfies Record<string, Face>;

export type Question = "quit" | "hint";
export type Tool = keyof typeof TOOL_FACES | `${Question}-yes` | "back";

/** Emoji only, so that the pad keeps its shape; labelled for screen readers. */
export function padButtons(prefix: string, session: Session): Button[][] {
  const game = gameOf(session);

  const offered = game.offers(session.play);
  const labelled = session.style === "words";
  const button = (action: string): Button | undefined => {
    const control = controlFor(game.controls, action);
    if (!control)
      return toolButton(prefix, session, action as Question | "phone");
    return {
      id: prefix + action,
      emoji: control.emoji,
      label: labelled ? text(control.label) : undefined,
      tone: isMove(action) ? "primary" : undefined,
      disabled: !offered.includes(action),
    };
  };
  return padOf(game).map((row) =>
    row.map(button).filter((it) => it !== undefined),
  );
}

export function splashButtons(prefix: string, session: Session): Button[][] {
  const label = session.style === "words" ? text(GO.label) : undefined;
  return [
    [{ id: prefix + GO.action, emoji: GO.emoji, label, tone: "primary" }],
  ];
}

export function endButtons(
  prefix: string,
  session: Session,
  won: boolean,
): Button[][] {
  const { sequel } = modeOf(session.slot);
  const onward =
    won && sequel === "new" && nextPuzzle(gameOf(session), session.variant);
  const tools = [
    ...(onward ? (["next"] as const) : []),
    sequel === "share" ? "share" : "again",
    "replay",
  ] as const;
  return [
    tools.map((tool, index) => ({
      id: prefix + tool,
      emoji: TOOL_FACES[tool].emoji,
      label: text(TOOL_FACES[tool].label),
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
    label: session.style === "words" ? text(label) : undefined,
  };
}
