import { describe, expect, it } from "vitest";
import { readSettings } from "../../../src/arcade/servers/settings.js";
import { ROLES } from "../../../src/preview/roles.js";
import { NEWS, switchOn } from "../../support/announcing.js";
import { buttons, GAMES_CHANNEL, SERVER } from "../../support/member.js";
import { STORES } from "../../support/needs.js";
import { control, fillIn, setControl } from "../../support/panel.js";
import { openWorld } from "../../support/world.js";

const [FIRST, SECOND] = [GAMES_CHANNEL.id, NEWS.id];

function settingsOf(world) {
  return readSettings(world.bot.arcade, SERVER);
}

async function openAt(admin, tab) {
  return admin.press(await admin.run("settings show"), tab);
}

describe.for(STORES)("on %s, the panel", (kind) => {
  it("sets a new server up in three steps", async (context) => {
    const world = await openWorld(context, kind);
    const { admin } = world;
    world.discord.guilds.meetChannel(NEWS);
    let panel = await admin.run("settings show");
    expect(panel.private).toBe(true);
    expect(panel.content).toContain("three steps");
    panel = await setControl(admin, panel, "channels", [FIRST]);
    expect((await admin.press(panel, "📌")).private).toBe(false);
    panel = await setControl(admin, panel, "announce", [SECOND]);
    expect(control(panel, "announce").default_values).toMatchObject([
      { id: SECOND },
    ]);
    expect(await admin.text("settings show")).toMatch(
      new RegExp(`<#${FIRST}>.*<#${SECOND}>`, "s"),
    );
  });

  it("changes each setting where it is shown", async (context) => {
    const world = await openWorld(context, kind);
    const { admin } = world;
    let panel = await openAt(admin, "🎮");
    panel = await setControl(admin, panel, "maze", ["hard"]);
    const chosen = control(panel, "maze").options.find((it) => it.default);
    expect(chosen.value).toBe("hard");
    panel = await admin.press(panel, "🖼️");
    panel = await setControl(admin, panel, "boards", ["private"]);
    panel = await setControl(admin, panel, "view", ["words"]);
    panel = await admin.press(panel, "📣");
    panel = await fillIn(admin, panel, "🕛", { zone: "Nowhere" });
    expect(panel.content).toContain("⚠️");
    panel = await fillIn(admin, panel, "🕛", { zone: "berlin" });
    expect(panel.content).toContain("Europe/Berlin");
    const plan = { name: "Cup", game: ["maze"], days: ["2"], tries: ["1"] };
    panel = await fillIn(admin, panel, "🏁", plan);
    expect(await world.member().text("event")).toContain("Cup");
    await setControl(admin, await admin.press(panel, "🖼️"), "language", ["de"]);
    expect(await settingsOf(world)).toMatchObject({
      difficulties: { maze: "hard" },
      privateBoards: true,
      style: "words",
      locale: "de",
    });
  });

  it("does not undo another admin's change when stale", async (context) => {
    const world = await openWorld(context, kind);
    const [one, other] = [world.admin, world.member({ admin: true })];
    world.discord.guilds.meetChannel(NEWS);
    const stale = await openAt(one, "🖼️");
    let fresh = await openAt(other, "🖼️");
    fresh = await setControl(other, fresh, "channels", [SECOND]);
    await setControl(other, fresh, "boards", ["private"]);
    await setControl(one, stale, "channels", [FIRST]);
    expect(await settingsOf(world)).toMatchObject({
      channels: [SECOND, FIRST],
      privateBoards: true,
    });
  });
});

it("changes nothing for one who has lost the permission", async (context) => {
  const world = await openWorld(context);
  const { admin } = world;
  const panels = [await admin.run("play"), await admin.run("settings show")];
  for (const tab of ["🎮", "🖼️", "📣"]) panels.push(await openAt(admin, tab));
  const before = await settingsOf(world);
  const former = world.member({ id: admin.id });
  const controls = panels.flatMap((panel) =>
    buttons(panel)
      .filter((it) => /^panel|settings$/.test(it.custom_id))
      .map((it) => ({
        messageId: panel.id,
        customId: it.custom_id,
        values: it.type === 2 ? undefined : [it.options?.[0].value ?? FIRST],
      })),
  );
  expect(controls.length).toBeGreaterThan(20);
  for (const click of controls)
    expect((await former.answered(click)).content).toContain("Manage Server");
  expect(await settingsOf(world)).toEqual(before);
});

it("shows a deleted channel or role as gone", async (context) => {
  const world = await openWorld(context);
  const { admin, discord } = world;
  await switchOn(world);
  await admin.run("settings channels", { action: "add", channel: SECOND });
  await admin.confirm("settings champion", { role: ROLES.champion.id });
  discord.guilds.channels.delete(SECOND);
  discord.guilds.get(SERVER).roles.delete(ROLES.champion.id);
  const panel = await openAt(admin, "📣");
  expect(panel.content).toMatch(
    /Deleted channels.*announcements is gone.*role is gone/s,
  );
  expect(JSON.stringify(panel.components)).not.toContain(SECOND);
  await setControl(admin, await admin.press(panel, "🖼️"), "channels", [FIRST]);
  expect((await settingsOf(world)).channels).toEqual([FIRST]);
});
