import { createRequire } from "node:module";
import iconv from "iconv-lite";
import type Detector from "jschardet";
import { Refused } from "./errors.js";
import { text } from "./text.js";

const KILOBYTE = 1024;
export const MAX_FILE_BYTES: number = 64 * KILOBYTE;

const ENCODINGS: string[] = [
  "UTF-8",
  "UTF-16",
  "UTF-16LE",
  "UTF-16BE",
  "windows-1252",
  "ascii",
];
const LINE_BREAK = /\r*\n|[\r\u0085\u2028\u2029]/;

export function tooLarge(limit: number = MAX_FILE_BYTES): Refused {
  return new Refused(text("file.too-large", { kilobytes: limit / KILOBYTE }));
}

/** Stops reading as soon as there is too much. */
export async function readCapped(
  source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  limit: number = MAX_FILE_BYTES,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function decodeText(bytes: Buffer): string {
  // Loaded late: its tables are large, and most processes read no file.
  const jschardet: typeof Detector = createRequire(import.meta.url)(
    "jschardet",
  );
  const { encoding } = jschardet.detect(bytes, { detectEncodings: ENCODINGS });
  return iconv.decode(bytes, encoding ?? "UTF-8");
}

export function splitLines(text: string): string[] {
  return text.replace(/^\uFEFF+/, "").split(LINE_BREAK);
}
