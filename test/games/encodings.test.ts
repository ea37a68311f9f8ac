import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { decodeText } from "../../src/base/text-file.js";
import { Match } from "../../src/index.js";

it.for([
  ["utf8", false],
  ["utf8", true],
  ["utf16le", true],
  ["utf16be", true],
  ["win1252", false],
])("reads a short file in %s, with a BOM: %s", ([encoding, addBOM]) => {
  for (const text of ["P.O", "Zoë’s maze\r\nH O\r\n", "DATA_DIR=/données"])
    expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
});

it("names the cure for UTF-16 too short to be told without a BOM", () => {
  const board = decodeText(Buffer.from("P.O", "utf16le"));
  expect(() => new Match("robots", { board })).toThrow("Save it as UTF-8");
});
