import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openStore } from "../../src/store/open.js";
import { encode } from "../../src/store/record.js";
import { apply } from "../../src/store/store.js";
import { shell } from "../support/cli.js";
import { scratchStore } from "../support/needs.js";
import { rawContents } from "../support/world.js";

async function opened(context, kind) {
  const scratch = await scratchStore(context, kind);
  const store = await openStore(scratch.options);
  onTestFinished(() => store.close());
  return { ...scratch, store };
}

async function exported(context, size) {
  const source = await opened(context, "embedded");
  const changes = Array.from({ length: size }, (_, index) => [
    {
      op: "put",
      key: `r${index}`,
      text: encode(`é\u2028\u2029${index}`),
      ttl: index ? undefined : 864e5,
    },
    {
      op: "rank",
      table: "t",
      mode: "set",
      row: { member: `${index}`, order: -index, tie: "x", text: encode(index) },
    },
  ]);
  await apply(source.store, "1", changes.flat());
  const terminal = shell();
  const result = await terminal.run("export all.jsonl", "", source.settings);
  return {
    source,
    terminal,
    result,
    text: readFileSync(join(terminal.folder, "all.jsonl"), "utf8"),
  };
}

it("moves a store from embedded to Redis and back", async (context) => {
  const { source, terminal, result } = await exported(context, 1200);
  expect(result.all).toMatch(/100%.*Exported 2400 items/s);
  const [redis, back] = [
    await opened(context, "redis"),
    await opened(context, "embedded"),
  ];
  await terminal.run("import all.jsonl", "", redis.settings);
  await terminal.run("export again.jsonl", "", redis.settings);
  expect(
    (await terminal.run("import again.jsonl", "", back.settings)).all,
  ).toMatch(/100%.*Imported 2400/s);
  const original = await rawContents(source.store);
  expect(await rawContents(redis.store)).toEqual(original);
  expect(await rawContents(back.store)).toEqual(original);
  expect(
    Math.round((await redis.redis.cli("ttl", "robotext:{1}:record:r0")) / 3600),
  ).toBe(24);
  expect(
    (await terminal.run("import all.jsonl", "", back.settings)).all,
  ).toContain("--overwrite");
  expect(
    (await terminal.run("import all.jsonl --overwrite", "", back.settings))
      .code,
  ).toBe(0);
  expect(await rawContents(back.store)).toEqual(original);
});

it("refuses a damaged or newer file before writing", async (context) => {
  const { terminal, text } = await exported(context, 300);
  const target = await opened(context, "embedded");
  const cases = [
    [text.slice(0, text.lastIndexOf('{"sha256"')), /cut short/],
    [text.slice(0, -200), /line \d+ cannot be read/],
    [text.replace('"order":-7,', '"order":-8,'), /checksum/],
    [text + text, /cannot be read/],
    [text.replace('"version":1', '"version":2'), /newer RoboText/],
    [text.replace('{\\"version\\":1', '{\\"version\\":2'), /newer RoboText/],
    ["hello", /does not start as an export/],
    ["", /cut short/],
  ];
  for (const [content, cause] of cases) {
    terminal.write("bad.jsonl", content);
    expect(
      await terminal.run("import bad.jsonl", "", target.settings),
    ).toMatchObject({ code: 1, all: expect.stringMatching(cause) });
  }
  expect(
    (await terminal.run("import absent.jsonl", "", target.settings)).all,
  ).toContain("no such file");
  expect(await rawContents(target.store)).toEqual([]);
  terminal.write("windows.jsonl", `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  expect(
    (await terminal.run("import windows.jsonl", "", target.settings)).code,
  ).toBe(0);
});
