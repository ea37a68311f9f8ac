import type { Attachment, Click, Component, Message, Place } from "../model.js";
import { element } from "./dom.js";
import { renderMarkdown } from "./markdown.js";

type OnClick = (click: Click) => void;

export function renderMessage(
  message: Message,
  places: readonly Place[],
  onClick: OnClick,
): HTMLElement {
  const { id, asker, command, content } = message;
  const cause = command
    ? `${asker.name} used /${command}`
    : `for ${asker.name}`;
  const rows = message.components.map(({ components }) =>
    element(
      "div",
      { className: "row" },
      ...components.map((it) => control(id, it, onClick)),
    ),
  );
  return element(
    "li",
    {
      id: `message-${id}`,
      className: message.private ? "message private" : "message",
    },
    element(
      "div",
      { className: "byline" },
      element("strong", {}, "RoboText"),
      element("small", {}, cause),
    ),
    ...renderMarkdown(message.thinking ? "-# Thinking…" : content, places),
    ...message.attachments.map(attachment),
    ...rows,
    message.private
      ? element("div", { className: "privacy" }, "Only you can see this.")
      : "",
  );
}

function attachment({ id, filename, description }: Attachment): Node {
  const url = `/files/${id}`;
  if (/\.(png|gif)$/.test(filename))
    return element("img", { src: url, alt: description ?? "" });
  return element("a", { href: url, download: filename }, `📄 ${filename}`);
}

function control(
  messageId: string,
  component: Component,
  onClick: OnClick,
): Node {
  const {
    custom_id: customId,
    options,
    emoji,
    label,
    disabled = false,
  } = component;
  if (!options) {
    const onclick = (): void => onClick({ messageId, customId });
    const face = [emoji?.name, label].filter(Boolean).join(" ");
    return element(
      "button",
      {
        className: `style-${component.style}${label ? "" : " bare"}`,
        disabled,
        onclick,
      },
      face,
    );
  }
  const prompt = component.placeholder ?? "";
  const menu = element(
    "select",
    { ariaLabel: prompt },
    element("option", { value: "", disabled: true, selected: true }, prompt),
    ...options.map((option) =>
      element("option", { value: option.value }, option.label),
    ),
  );
  menu.onchange = (): void => {
    onClick({ messageId, customId, values: [menu.value] });
    menu.value = "";
  };
  return menu;
}
