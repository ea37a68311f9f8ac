import type { RoomPlayer } from "../../arcade/room-shapes.js";
import { gameIn, placesIn, type StartedRoom } from "../../arcade/rooms/room.js";
import {
  facts,
  lines,
  list,
  spaced,
  type Text,
  text,
  type Value,
} from "../../base/text.js";
import { progressOf } from "../../engine/play.js";
import { parseLanguage } from "../../text/catalogue.js";
import { alliedVerdict, rivalVerdict } from "../../views/shared.js";
import { markdown, small, timestamp } from "../markdown.js";
import { MAX_CONTENT } from "../screen.js";
import { badgeNews } from "./badges.js";
import { ratingText } from "./measures.js";
import { boardLines, playerName, roomTitle, seatTag } from "./room-parts.js";

/** Where long names leave no room, the board gives way: 🎞️ still shows it. */
export function endText(room: StartedRoom, now: number): Text {
  const results = resultLines(room, now);
  const whole = lines(...boardLines(room, false), results);
  const language = parseLanguage(room.language);
  return markdown(language, whole).length <= MAX_CONTENT
    ? whole
    : lines(roomTitle(room), results);
}

function resultLines(room: StartedRoom, now: number): Text {
  const game = gameIn(room);
  const progress = progressOf(game, room.play);
  const places = placesIn(room);
  const ranked = room.players
    .map((player, seat) => ({ player, seat, place: places[seat] as number }))
    .sort((first, second) => (game.allied ? 0 : first.place - second.place));
  const winners = ranked.filter(({ place }) => place === 1);
  return lines(
    game.allied
      ? alliedVerdict(progress)
      : rivalVerdict(winners.map(({ player }) => playerName(player))),
    ...ranked.map(({ player, seat, place }) =>
      facts(
        !game.allied && text("room.place", { place }),
        spaced(seatTag(seat), playerName(player)),
        progress.scores[seat],
        player.left && text(`room.left.${player.left.why}`),
        ratingChange(player),
      ),
    ),
    ...room.players.map(({ member, earned }) =>
      badgeNews(earned, member?.name),
    ),
    ...[...new Set(room.unranked)].map((why) =>
      small(text(`room.unranked.${why}`)),
    ),
    offerLine(room, now),
  );
}

function ratingChange({ rated }: RoomPlayer): Text | undefined {
  if (!rated) return undefined;
  const change = Math.round(rated.after.value) - Math.round(rated.before.value);
  return text("room.rating", { rating: ratingText(rated.after), change });
}

function offerLine(
  { players, offerEndsAt = 0 }: StartedRoom,
  now: number,
): Text | undefined {
  if (now >= offerEndsAt) return undefined;
  const names: Value[] = players
    .filter(({ member, again }) => member && !again)
    .map(playerName);
  const when = timestamp(offerEndsAt);
  return text("room.offer", { names: list(names), when });
}
