import type { Room } from "../../arcade/room-shapes.js";
import { hasOffer } from "../../arcade/rooms/rematch.js";
import { gameIn, houseLevelOf, isPresent } from "../../arcade/rooms/room.js";
import {
  facts,
  inline,
  spaced,
  type Text,
  text,
  word,
} from "../../base/text.js";
import { controlFor } from "../../engine/controls.js";
import { HOUSE_LEVELS, type HouseLevel } from "../../engine/shared-game.js";
import { roomPrefix } from "../room-id.js";
import type { Button } from "../screen.js";

const FACES = {
  join: { emoji: "✋", label: text("room.button.join") },
  leave: { emoji: "🚪", label: text("room.button.leave") },
  cancel: { emoji: "❌", label: text("confirm.cancel") },
  start: { emoji: "▶️", label: text("control.go") },
  look: { emoji: "👁️" },
  skip: { emoji: "⏭️" },
  flag: { emoji: "🏳️" },
  help: { emoji: "❓" },
  resign: { emoji: "✅", tone: "danger" },
  rematch: { emoji: "🔁", label: text("room.button.rematch"), tone: "primary" },
  decline: { emoji: "🚪", label: text("room.button.decline") },
  begin: { emoji: "▶️", label: text("room.button.begin") },
  replay: { emoji: "🎞️", label: text("control.replay") },
} as const satisfies Record<string, Omit<Button, "id">>;

/** A button that is not one of the game's picks. */
export type RoomTool = keyof typeof FACES | `house-${HouseLevel}`;

export function lobbyButtons(room: Room): Button[][] {
  const button = (action: string, change?: Partial<Button>): Button => ({
    ...buttonFor(room, action),
    ...change,
  });
  const isAlone = room.players.length === 1;
  const start = button("start", {
    tone: room.guest ? undefined : "primary",
  });
  const last = [...houseButton(room), button("help")];
  if (room.guest)
    return [
      [
        button("join", { label: text("room.button.accept"), tone: "primary" }),
        button("leave", { label: FACES.decline.label }),
      ],
      [start, button("cancel")],
      last,
    ];
  const leave = button("leave", isAlone ? { label: FACES.cancel.label } : {});
  return [[start, ...(room.solo ? [] : [button("join")]), leave], last];
}

export function roomPadButtons(room: Room): Button[][] {
  const asking = room.players.some(({ resigning }) => resigning);
  const canSkip = room.players.filter(isPresent).length > 1;
  const rows = [
    ["nw", "n", "ne", "teleport"],
    ["w", "stay", "e", "look"],
    ["sw", "s", "se", ...(canSkip ? ["skip"] : [])],
    ["flag", "help", ...(asking ? ["resign"] : [])],
  ];
  return rows.map((row) => row.map((action) => buttonFor(room, action)));
}

export function endButtons(room: Room, now: number): Button[][] {
  const rows = [
    ["rematch", "replay"],
    hasOffer(room, now) ? ["decline", "begin"] : [],
  ];
  return rows.map((row) => row.map((action) => buttonFor(room, action)));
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

/** An ally always plays its best, so co-op has no level to choose. */
function houseButton(room: Room): Button[] {
  if (gameIn(room).allied) return [];
  const level = houseLevelOf(room);
  const next = HOUSE_LEVELS[HOUSE_LEVELS.indexOf(level) + 1] ?? "easy";
  const label = text("room.button.house", { level: word(level) });
  return [{ id: `${roomPrefix(room)}house-${next}`, emoji: "🏠", label }];
}

function buttonFor(room: Room, action: string): Button {
  const emoji = controlFor(gameIn(room).controls, action)?.emoji;
  const face = emoji ? { emoji } : FACES[action as keyof typeof FACES];
  return { id: roomPrefix(room) + action, ...face };
}
