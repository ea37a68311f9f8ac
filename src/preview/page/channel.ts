import type { Message } from "../model.js";
import { byId } from "./dom.js";
import { isDismissed, renderMessage } from "./message.js";
import { showError } from "./send.js";
import { chosen, watchSettings } from "./settings.js";
import { fetchWorld, world } from "./world.js";

const messages: Map<string, Message> = new Map();

/** Shows what the chosen member would see, as it is posted and edited. */
export function followChannel(): void {
  watchSettings(redraw);
  const stream = new EventSource("/messages");
  stream.onopen = (): void => void startAfresh();
  stream.onerror = (): void => {
    byId("stopped").hidden = false;
  };
  stream.onmessage = ({ data }): void => {
    const message: Message = JSON.parse(data);
    messages.set(message.id, message);
    show(message);
  };
}

/** Each connection tells the whole channel, so nothing older may linger. */
async function startAfresh(): Promise<void> {
  const restarted = !byId("stopped").hidden;
  byId("stopped").hidden = true;
  messages.clear();
  redraw();
  if (!restarted) return;
  showError("");
  if (JSON.stringify(await fetchWorld()) !== JSON.stringify(world))
    location.reload();
}

function redraw(): void {
  byId("messages").replaceChildren();
  messages.forEach(show);
  scrollToEnd();
}

function isVisible(message: Message): boolean {
  const shared = !message.private && message.place.server !== undefined;
  return (
    message.place.id === chosen("place") &&
    (shared || message.asker.id === chosen("person")) &&
    !isDismissed(message)
  );
}

function show(message: Message): void {
  if (!isVisible(message)) return;
  const fresh = renderMessage(message);
  const old = document.getElementById(fresh.id);
  if (old) {
    replaceKeepingFocus(old, fresh);
    return;
  }
  byId("messages").append(fresh);
  if (message.asker.id === chosen("person")) scrollToEnd();
}

function replaceKeepingFocus(old: HTMLElement, fresh: HTMLElement): void {
  const buttons: (Element | null)[] = [...old.querySelectorAll("button")];
  const focused = buttons.indexOf(document.activeElement);
  old.replaceWith(fresh);
  fresh.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
}

/** The scroller is reversed, so its end is at zero. */
function scrollToEnd(): void {
  byId("scroller").scrollTop = 0;
}
