import { clearLevel } from "../../badges/plays.js";
import { beat, play, turn } from "../rooms.js";
import { dieWith } from "../world.js";

export async function badges({ member }) {
  const player = member();
  await clearLevel(player, 1);
  await player.run("robots", { new: true });
  await clearLevel(player, 15);
  await beat(player, member());
  await player.run("badges");
}

export async function bans({ admin, member }) {
  const [cheat, rival] = [member(), member()];
  const named = { member: cheat.person };
  await rival.run("moderate ban", named);
  await admin.run("moderate replay", named);
  await dieWith(cheat, 10, "daily");
  await admin.run("moderate replay", named);
  const board = await play("duel", [cheat, rival]);
  for (const deed of ["ban", "ban"]) await admin.run(`moderate ${deed}`, named);
  await turn([rival], board);
  await cheat.run("duel");
  await rival.run("duel", named);
  await dieWith(cheat, 10);
  await cheat.run("robots");
  for (const deed of ["replay", "unban", "unban"])
    await admin.run(`moderate ${deed}`, named);
  await dieWith(cheat, 10);
}
