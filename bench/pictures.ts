import type { Contestant } from "./contestant.js";
import { alternate, Crowd, costOf, median } from "./load.js";
import { CHANNEL, Player } from "./player.js";
import { figure, MEGABYTE, ratio, type Table } from "./report.js";
import { withSubject } from "./subject.js";

const ROUNDS = 3;
const PRESSES_A_ROUND = 2000;
const FEW = { pictures: 100, gifs: 5 } as const;
const MANY = { pictures: 5000, gifs: 100 } as const;
/** From here on, members who are not in the crowd. */
const OUTSIDERS = 1_000_000;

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

export function pictureMemory(): Promise<Table> {
  return withSubject("embedded", async ({ bot }) => {
    const viewers = await gatherViewers(bot);
    await viewers.take(FEW.pictures, view);
    await film(bot, 0, FEW.gifs);
    const { rss: few } = await bot.usage("usage-after-gc");
    await viewers.take(MANY.pictures - FEW.pictures, view);
    await film(bot, FEW.gifs, MANY.gifs);
    const { rss: many } = await bot.usage("usage-after-gc");
    return [
      ["", "Resident memory, MB"],
      ["After 100 pictures and 5 GIFs", figure(few / MEGABYTE)],
      [
        "after 5,000 and 100",
        `${figure(many / MEGABYTE)} (${ratio(many, few)})`,
      ],
    ];
  });
}

async function gatherViewers(bot: Contestant): Promise<Crowd> {
  const crowd = await Crowd.gather(bot);
  const action = { command: "view", options: { style: "picture" } };
  await crowd.take(crowd.players.length, ({ person }) =>
    bot.discord.perform(person, CHANNEL, action),
  );
  return crowd;
}

/** The first turn asks for the board again, now as a picture. */
async function view(player: Player): Promise<void> {
  await (player.board?.attachments.length ? player.playOn() : player.open());
  if (!player.board?.attachments.length) throw new Error("No picture came");
}

/** Each GIF is of another game. */
async function film(bot: Contestant, from: number, to: number): Promise<void> {
  for (let index = from; index < to; index++) {
    const player = new Player(bot, OUTSIDERS + index);
    await player.finishGame();
    const { attachments } = await player.perform({ command: "replay" });
    if (attachments.length === 0) throw new Error("No GIF came");
  }
}
