import type { Attachment, Click, Component, Message, Place } from "../model.js";
import { element } from "./dom.js";
import { renderMarkdown } from "./markdown.js";

type OnClick = (click: Click) => void;

export function renderMessage(
  message: Message,
  places: readonly Place[],
  onClick: OnClick,
): HTMLElement {
  const { id, content } = message;
  const className = message.private ? "message private" : "message";
  return element(
    "li",
    { id: `message-${id}`, className },
    byline(message),
    ...renderMarkdown(message.thinking ? "-# Thinking…" : content, places),
    ...message.attachments.map(attachment),
    ...message.components.map(({ components }) => row(id, components, onClick)),
    message.private
      ? element("div", { className: "privacy" }, "Only you can see this.")
      : "",
  );
}

function byline({ asker, command }: Message): Node {
  const cause = command
    ? `${asker.name} used /${command}`
    : `for ${asker.name}`;
  return element(
    "div",
    { className: "byline" },
    element("strong", {}, "RoboText"),
    element("small", {}, cause),
  );
}

function row(
  messageId: string,
  components: readonly Component[],
  onClick: OnClick,
): Node {
  const controls = components.map((component) => {
    const click = { messageId, customId: component.custom_id };
    return component.options
      ? menu(component, (value) => onClick({ ...click, values: [value] }))
      : button(component, () => onClick(click));
  });
  return element("div", { className: "row" }, ...controls);
}

function attachment({ id, filename, description }: Attachment): Node {
  const url = `/files/${id}`;
  if (/\.(png|gif)$/.test(filename))
    return element("img", { src: url, alt: description ?? "" });
  return element("a", { href: url, download: filename }, `📄 ${filename}`);
}

function button(
  { style, emoji, label, disabled = false }: Component,
  onclick: () => void,
): Node {
  const className = `style-${style}${label ? "" : " bare"}`;
  const face = [emoji?.name, label].filter(Boolean).join(" ");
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
