import { clearLevel } from "../../arcade/results/badges/plays.js";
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
  for (const action of ["ban", "ban"])
    await admin.run(`moderate ${action}`, named);
  await turn([rival], board);
  await cheat.run("duel");
  await rival.run("duel", named);
  await dieWith(cheat, 10);
  await cheat.run("robots");
  for (const action of ["replay", "unban", "unban"])
    await admin.run(`moderate ${action}`, named);
  await dieWith(cheat, 10);
}
