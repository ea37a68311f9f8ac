import type { Contestant } from "./contestant.js";
import { alternate, Crowd, costOf, median } from "./load.js";
import { CHANNEL, type Player } from "./player.js";
import { figure, ratio, type Table } from "./report.js";
import { withSubject } from "./subject.js";

const ROUNDS = 3;
const PRESSES_A_ROUND = 2000;

/** Two bots take turns: one's members all chose pictures. */
export async function pictureSpeed(): Promise<Table> {
  const rounds = await withSubject("Redis", ({ bot: inText }) =>
    withSubject("Redis", async ({ bot: inPictures }) => {
      const readers = await Crowd.gather(inText);
      const viewers = await gatherViewers(inPictures);
      return alternate(ROUNDS, [
        () =>
          costOf(inText, () =>
            readers.take(PRESSES_A_ROUND, (player) => player.playOn()),
          ),
        () => costOf(inPictures, () => viewers.take(PRESSES_A_ROUND, view)),
      ]);
    }),
  );
  const [text = 0, picture = 0] = rounds.map((costs) =>
    median(costs.map(({ cpu }) => cpu)),
  );
  return [
    ["", "Text", "Picture"],
    ["CPU a press, µs", figure(text), figure(picture)],
    ["against text", ratio(text, text), ratio(picture, text)],
  ];
}

export async function gatherViewers(bot: Contestant): Promise<Crowd> {
  const crowd = await Crowd.gather(bot);
  const action = { command: "view", options: { style: "picture" } };
  await crowd.take(crowd.players.length, ({ person }) =>
    bot.discord.perform(person, CHANNEL, action),
  );
  return crowd;
}

/** The first turn asks for the board again, now as a picture. */
export async function view(player: Player): Promise<void> {
  await (player.board?.attachments.length ? player.playOn() : player.open());
  if (!player.board?.attachments.length) throw new Error("No picture came");
}
