import { it } from "vitest";
import { openPage, startPreview } from "../support/browser.js";

it("holds an event and a challenge in the preview", async (context) => {
  const { url } = await startPreview();
  const { click, sees, command } = await openPage(context, url);
  await click("Admin");
  await command("/settings event name:Winter Cup game:sprint days:7");
  await sees("It has begun");
  await click("Member 1");
  await command("/event");
  await sees("Winter Cup, try 1 of 3");
  await command("/challenge game:roundup member:@Member 2");
  await sees("Member 1 challenges");
  await click("Member 2");
  await click("Play");
  await sees("Member 2 · challenge");
});
