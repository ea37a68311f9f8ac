import { expect, it } from "vitest";
import { text } from "../../../src/base/text.js";
import { say } from "../../../src/text/say.js";
import { playDaily, posts, switchOn } from "../../support/announcing.js";
import { buttons } from "../../support/member.js";
import { openWorld } from "../../support/world.js";

const DAY_MS = 864e5;

it("posts in the server's language, or else the admin's", async (context) => {
  const world = await openWorld(context);
  world.admin = world.member({ admin: true, locale: "fr" });
  await switchOn(world);
  for (const language of ["auto", "pt-BR", "en-US", "es-ES", "auto"]) {
    await playDaily(world.admin);
    await world.admin.run("settings language", { language });
    world.time += DAY_MS;
    await world.bot.poster.run();
  }
  expect(posts(world).map((post) => buttons(post)[0].label)).toEqual(
    ["fr", "pt-BR", "en", "es", "fr"].map((it) =>
      say(it, text("announce.play")),
    ),
  );
});
