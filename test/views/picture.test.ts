import { crc32, inflateSync } from "node:zlib";
import { expect, it } from "vitest";
import { makePng, mostFrames } from "../../src/views/picture.js";
import { SPRITES } from "../../src/views/sprites.js";

const LEGEND = {
  P: { shape: "person", colour: "green", role: "player" },
  O: { shape: "robot", colour: "red", role: "threat" },
};
const RIM = "72,84,112";

/** Its size, and the colour of any pixel. */
function readPng(png) {
  const chunks = {};
  for (let at = 8; at < png.length; ) {
    const end = at + 8 + png.readUInt32BE(at);
    expect(png.readUInt32BE(end)).toBe(crc32(png.subarray(at + 4, end)));
    chunks[png.toString("latin1", at + 4, at + 8)] = png.subarray(at + 8, end);
    at = end + 4;
  }
  expect(Object.keys(chunks)).toEqual(["IHDR", "PLTE", "IDAT", "IEND"]);
  const [width, height] = [0, 4].map((at) => chunks.IHDR.readUInt32BE(at));
  const lines = inflateSync(chunks.IDAT);
  expect(lines).toHaveLength((width + 1) * height);
  const colourAt = (x, y) => {
    const entry = 3 * lines[y * (width + 1) + 1 + x];
    return chunks.PLTE.subarray(entry, entry + 3).join();
  };
  return { width, height, colourAt };
}

it.for([
  [3, 1, 4],
  [40, 20, 2],
  [100, 60, 1],
])("draws %i by %i cells at %i pixels a dot", ([across, down, scale]) => {
  const rows = Array(down).fill("OP".padEnd(across, "."));
  const { width, height, colourAt } = readPng(makePng({ rows }, LEGEND));
  expect([width, height]).toEqual(
    [across, down].map((cells) => (cells * 10 + 4) * scale),
  );
  expect([colourAt(0, 0), colourAt(width - 1, height - 1)]).toEqual([RIM, RIM]);
  const marks = {
    "255,92,84": "#",
    "140,51,46": "+",
    "248,248,248": "o",
    "16,20,32": ".",
  };
  const robot = SPRITES.get("robot");
  for (const within of [0, scale - 1]) {
    const dot = (x, y) => colourAt(x * scale + within, y * scale + within);
    expect(
      robot.map((row, y) =>
        row.replace(/./g, (_, x) => marks[dot(3 + x, 3 + y)]),
      ),
    ).toEqual(robot);
    expect(dot(12, 2), "behind the player").toBe("24,104,64");
  }
});

it("gives a GIF of the largest board fewer frames", () => {
  const board = (across, down) => ({
    rows: Array(down).fill(".".repeat(across)),
  });
  expect([board(40, 20), board(100, 60)].map(mostFrames)).toEqual([120, 65]);
});
