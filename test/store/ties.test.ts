import { describe, expect, it } from "vitest";
import { STORES } from "../support/needs.js";
import { opened, rank } from "./opened.js";

describe.for(STORES)("equal results in the %s store", (kind) => {
  const own = async ({ store }, member) =>
    (await store.page("s", { table: "t", offset: 0, limit: 0, member })).own;

  it("leave a member's first row in its place", async (context) => {
    const storage = await opened(context, kind);
    await storage.change(rank("m", 5, { tie: "a", text: "first" }));
    await storage.change(rank("m", 5, { tie: "z", text: "second" }));
    expect(await own(storage, "m")).toMatchObject({ tie: "a", text: "first" });
  });

  it("give namesakes the ranks that the page shows", async (context) => {
    const storage = await opened(context, kind);
    const tie = "sam";
    await storage.change(rank("b", 5, { tie }), rank("a", 5, { tie }));
    expect(await storage.lines()).toEqual(["a 5", "b 5"]);
    expect((await own(storage, "b")).rank).toBe(2);
  });
});
