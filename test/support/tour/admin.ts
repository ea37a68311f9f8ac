import { SERVER } from "../member.js";
import { dieWith, robotsAt } from "../world.js";

const SIDE_CHANNEL = { id: "400000000000000002", server: SERVER };

const MAZE_FILES = [
  "3 x 9\n+HO++\n\n+ *R+",
  "5 x 3\n+H O+\n+   +\n+ *R+",
  "",
  "+  O",
  "H H O",
  "H\t O",
  "H ? O",
  "H   +",
  "H*O",
  `H${" ".repeat(200)}O`,
  `HO\n${"++\n".repeat(200)}`,
];

export async function rules({ admin, member }) {
  await member().run("settings show");
  await admin.run("settings custom", { robots: 0, fast: 0 });
  await admin.run("settings custom", { robots: 3, pushing: true, guard: true });
  await admin.press(await robotsAt(admin, "P.O"), "➡️");
  await admin.run("leaderboard");
  await admin.run("settings show");
  await admin.run("settings difficulty", { level: "easy", game: "maze" });
  await admin.run("settings difficulty", { level: "classic" });
  for (const visibility of ["private", "public"])
    await admin.run("settings boards", { visibility });
}

export async function channels({ admin }) {
  const aside = admin.at(SIDE_CHANNEL);
  await aside.run("settings channels", { action: "remove" });
  await aside.run("settings channels", { action: "add" });
  await admin.run("robots");
  await admin.run("settings channels", { action: "remove" });
  await admin.run("settings channels", { action: "anywhere" });
}

export async function uploads({ admin }) {
  for (const file of MAZE_FILES) await admin.upload("77", file);
  await admin.upload("01", MAZE_FILES[0]);
  await admin.upload("!", MAZE_FILES[0]);
  await admin.run("maze", { name: "77" });
  await admin.suggest("settings remove-maze", "name", "");
  await admin.run("settings remove-maze", { name: "01" });
  await admin.confirm("settings remove-maze", { name: "77" });
  await admin.pressAll(await admin.run("quit"), ["🔁"]);
}

export async function moderation({ admin, member }) {
  const player = member();
  await dieWith(player, 10);
  await player.run("robots");
  await admin.confirm("settings remove-scores", { member: player.person });
  await admin.confirm("settings reset-table", { game: "robots" });
  await admin.run("settings reset-table", { game: "maze" });
  await admin.run("settings reset-table", { game: "maze", maze: "01" });
  await dieWith(player, 10);
}
