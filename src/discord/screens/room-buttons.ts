import type { Room } from "../../arcade/room-shapes.js";
import { gameIn } from "../../arcade/rooms/room.js";
import { facts, inline, spaced, type Text, text } from "../../base/text.js";
import { controlFor } from "../../engine/controls.js";
import { roomPrefix } from "../room-id.js";
import type { Button } from "../screen.js";

const FACES = {
  join: { emoji: "✋", label: text("room.button.join"), tone: "primary" },
  leave: { emoji: "🚪", label: text("room.button.leave") },
  start: { emoji: "▶️", label: text("control.go") },
  look: { emoji: "👁️" },
  skip: { emoji: "⏭️" },
  flag: { emoji: "🏳️" },
  resign: { emoji: "✅", tone: "danger" },
  rematch: { emoji: "🔁", label: text("room.button.rematch"), tone: "primary" },
  replay: { emoji: "🎞️", label: text("control.replay") },
} as const satisfies Record<string, Omit<Button, "id">>;

/** A button that is not one of the game's picks. */
export type RoomTool = keyof typeof FACES;

const PAD: readonly (readonly string[])[] = [
  ["nw", "n", "ne", "teleport"],
  ["w", "stay", "e", "look"],
  ["sw", "s", "se", "skip"],
];

export function lobbyButtons(room: Room): Button[][] {
  const buttons = buttonsFor(room, [["join", "leave", "start"]]);
  const label = text("room.button.decline");
  return buttons.map((row) =>
    row.map((it) =>
      room.guest && it.emoji === FACES.leave.emoji ? { ...it, label } : it,
    ),
  );
}

export function roomPadButtons(room: Room): Button[][] {
  const asking = room.players.some(({ resigning }) => resigning);
  return buttonsFor(room, [...PAD, asking ? ["flag", "resign"] : ["flag"]]);
}

export function endButtons(room: Room): Button[][] {
  return buttonsFor(room, [["rematch", "replay"]]);
}

/** What the pad's buttons do, apart from the arrows. */
export function roomPadLegend(): Text {
  return facts(
    spaced("🌀", inline("control.teleport")),
    ...(["look", "skip", "flag"] as const).map((tool) =>
      spaced(FACES[tool].emoji, text(`room.legend.${tool}`)),
    ),
  );
}

function buttonsFor(
  room: Room,
  rows: readonly (readonly string[])[],
): Button[][] {
  const prefix = roomPrefix(room);
  const { controls } = gameIn(room);
  return rows.map((row) =>
    row.map((action) => {
      const emoji = controlFor(controls, action)?.emoji;
      const face = emoji ? { emoji } : FACES[action as RoomTool];
      return { id: prefix + action, ...face };
    }),
  );
}
