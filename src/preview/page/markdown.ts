import type { Place } from "../model.js";
import { element } from "./dom.js";

const FENCE = /```\w*\n(.*?)\n```\n?/s;
const INLINE = /(\\.|\*\*(?:\\.|[^*\\])+\*\*|`[^`]+`|<t:\d+:R>|<#\d+>)/;
const ESCAPE: string = "\u001b[";
const MINUTES_AN_HOUR: number = 60;

/** As much of Discord's markdown as the bot writes. */
export function renderMarkdown(text: string, places: readonly Place[]): Node[] {
  return text.split(FENCE).flatMap((part, index) => {
    if (index % 2 === 1) return [codeBlock(part)];
    return part
      .split("\n")
      .filter(Boolean)
      .map((line) => renderLine(line, places));
  });
}

function codeBlock(body: string): Node {
  const [first = "", ...rest] = body.split(ESCAPE);
  const spans = rest.map((part) => {
    const end = part.indexOf("m");
    return element(
      "span",
      { className: `ansi-${part.slice(0, end)}` },
      part.slice(end + 1),
    );
  });
  return element("pre", {}, first, ...spans);
}

function renderLine(line: string, places: readonly Place[]): Node {
  const lead = /^-#? /.exec(line)?.[0] ?? "";
  const className = { "-# ": "subtext", "- ": "bullet" }[lead] ?? "";
  return element(
    "div",
    { className },
    ...inline(line.slice(lead.length), places),
  );
}

function inline(text: string, places: readonly Place[]): (Node | string)[] {
  return text.split(INLINE).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("\\")) return part.slice(1);
    if (part.startsWith("`")) return element("code", {}, part.slice(1, -1));
    if (part.startsWith("*"))
      return element("strong", {}, ...inline(part.slice(2, -2), places));
    const digits = part.replace(/\D/g, "");
    if (part.startsWith("<t"))
      return element("time", {}, fromNow(Number(digits)));
    const name = places.find(({ id }) => id === digits)?.name ?? "unknown";
    return element("span", { className: "mention" }, `#${name}`);
  });
}

function fromNow(epochSeconds: number): string {
  const minutes = Math.round((epochSeconds - Date.now() / 1000) / 60);
  const format = new Intl.RelativeTimeFormat("en");
  if (Math.abs(minutes) < MINUTES_AN_HOUR)
    return format.format(minutes, "minute");
  return format.format(Math.round(minutes / MINUTES_AN_HOUR), "hour");
}
