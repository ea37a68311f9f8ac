import { execFileSync } from "node:child_process";
import { request } from "node:http";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { runCli } from "../rig/robotext.js";
import { needProgram, scratchFolder } from "./support/needs.js";

async function startPreview(words = ["preview", "--port", "0"]) {
  // The preview must keep its own data, whatever the bot's settings are.
  const child = runCli(scratchFolder(), words, {
    REDIS_URL: "redis://127.0.0.1:0",
  });
  onTestFinished(() => child.stop());
  const [url] = await child.says(/http:\/\/127\.0\.0\.1:\d+\//);
  return { child, url };
}

async function openPage(context, url) {
  needProgram(context, "chromium");
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], {
    encoding: "utf8",
  }).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-quic"],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  onTestFinished(() => expect(errors).toEqual([]));
  await page.goto(url);
  return page;
}

it("is played in a browser, by two members and an admin", async (context) => {
  const page = await openPage(context, (await startPreview()).url);
  const click = (name) => page.getByRole("button", { name }).first().click();
  const sees = (text) => page.getByText(text).first().waitFor();
  const command = async (line) => {
    await page.getByLabel("Command").fill(line);
    await page.keyboard.press("Enter");
  };
  await sees("This is not Discord");
  await click("/robots");
  await click("🛡️");
  await sees("A soft landing");
  await click("Phone");
  await click("📱");
  await sees("Robots out of sight");
  const board = await page.locator("pre").boundingBox();
  expect(board.width).toBeLessThan(310);
  expect(board.height).toBeLessThan(23 * 18 + 20);

  await click("Member 2");
  await click("🌀");
  await sees("another member's");
  await command("/settings difficulty level:hard");
  await sees("Manage Server");

  await click("Admin");
  expect(await page.locator(".private").count()).toBe(0);
  await page.getByLabel("Command").fill("/add");
  await click("/settings add-maze");
  await page.getByLabel("file").setInputFiles({
    name: "tiny.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("<b>Tiny</b>\nHO"),
  });
  await click("Send");
  await sees("Added tiny <b>Tiny</b>");
  await page.getByLabel("Command").fill("/maze");
  await page.getByLabel("name").fill("tin");
  await click(/^tiny/);
  await click("Send");
  await sees(/Moves 0 · Par 1/);
  await page.getByRole("button", { name: "➡️" }).last().click();
  await click("Replay");
  await page.waitForFunction(() => document.querySelector("img")?.naturalWidth);
});

it("refuses other origins and hosts, and serves no other file", async () => {
  const { url, child } = await startPreview();
  const status = (path, headers = {}, method = "GET") =>
    new Promise((resolve) => {
      request(url, { path, method, headers }, (response) =>
        resolve(response.resume().statusCode),
      ).end();
    });
  expect([
    await status("/"),
    await status("/world", { host: "elsewhere.example" }),
    await status("/deeds", { origin: "https://elsewhere.example" }, "POST"),
    await status("/deeds", { origin: "null" }, "POST"),
    await status("/deeds", {}, "POST"),
    await status("/../../package.json"),
    await status("/page/../../src/cli.js"),
  ]).toEqual([200, 403, 403, 403, 400, 404, 404]);
  const second = runCli(scratchFolder(), [
    "preview",
    "--port",
    new URL(url).port,
  ]);
  expect([await second.exited, second.output]).toEqual([
    1,
    expect.stringContaining("--port"),
  ]);
  expect(await child.stop("SIGINT")).toBe(0);
});

it("is what starts when there is no token", async () => {
  const { child } = await startPreview(["start"]);
  expect(child.output).toMatch(/no DISCORD_TOKEN.*Reset Token.*preview/s);
});
