import type { Component, Message, MessageAttachment } from "../model.js";
import { element, outsideLink } from "./dom.js";
import { renderMarkdown } from "./markdown.js";
import { send } from "./send.js";

export function renderMessage(message: Message): HTMLElement {
  const { id, content } = message;
  const className = message.private ? "message private" : "message";
  const body = element(
    "div",
    { className: "body" },
    byline(message),
    ...renderMarkdown(message.thinking ? "-# Thinking…" : content),
    ...message.attachments.map(attachment),
  );
  const rows = message.components.map(({ components }) => row(id, components));
  return element(
    "li",
    { id: `message-${id}`, className, tabIndex: -1 },
    body,
    element("div", {}, ...rows, message.private ? privacyNote(message) : ""),
  );
}

export function isDismissed({ id }: Message): boolean {
  return sessionStorage.getItem(id) !== null;
}

function privacyNote({ id }: Message): Node {
  const dismiss = element("button", {}, "Dismiss");
  dismiss.onclick = (): void => {
    sessionStorage.setItem(id, "dismissed");
    dismiss.closest("li")?.remove();
  };
  const note = "Only you can see this.";
  return element("div", { className: "privacy" }, note, dismiss);
}

function byline({ asker, command }: Message): Node {
  const name = element("bdi", {}, asker.name);
  const cause = command ? [name, ` used /${command}`] : ["for ", name];
  return element(
    "div",
    { className: "byline" },
    element("strong", {}, "RoboText"),
    asker.bot ? "" : element("small", {}, ...cause),
  );
}

function row(messageId: string, components: readonly Component[]): Node {
  const controls = components.map((component) => {
    const click = { messageId, customId: component.custom_id };
    return component.options
      ? menu(component, (value) => send({ ...click, values: [value] }))
      : button(component, () => send(click));
  });
  return element("div", { className: "row" }, ...controls);
}

function attachment({
  id,
  filename,
  description = "",
}: MessageAttachment): Node {
  const src = `/files/${id}`;
  if (/\.(png|gif)$/.test(filename))
    return element("img", { src, alt: description });
  const player = filename.endsWith(".mp3")
    ? element("audio", { src, controls: true, ariaLabel: description })
    : "";
  const link = element("a", { href: src, download: filename }, filename);
  return element("div", {}, player ? "🎵 " : "📄 ", link, player);
}

function button(
  { style, emoji, label, url, disabled = false }: Component,
  onclick: () => void,
): Node {
  const face = [emoji?.name, label].filter(Boolean).join(" ");
  if (url) return outsideLink(url, `${face} ↗`);
  const className = `style-${style}${label ? "" : " bare"}`;
  return element("button", { className, disabled, onclick }, face);
}

function menu(
  { placeholder: prompt = "", options = [] }: Component,
  onPick: (value: string) => void,
): Node {
  const select = element(
    "select",
    { ariaLabel: prompt },
    element("option", { value: "", disabled: true, selected: true }, prompt),
    ...options.map(({ value, label }) => element("option", { value }, label)),
  );
  select.onchange = (): void => {
    onPick(select.value);
    select.value = "";
  };
  return select;
}
