import type { Choice, Deed, Message, Person, Place, World } from "../model.js";
import { Composer } from "./composer.js";
import { byId, describedButton, element } from "./dom.js";
import { renderMessage } from "./message.js";

const STARTERS: readonly string[] = ["robots", "maze", "roundup"];

const world: World = await (await fetch("/world")).json();
const messages: Map<string, Message> = new Map();
let person: Person | undefined = world.people[0];
let place: Place | undefined = world.places[0];

async function send(deed: Deed): Promise<readonly Choice[]> {
  const body = JSON.stringify({ person: person?.id, place: place?.id, deed });
  const result: { error?: string; choices?: Choice[] } = await fetch("/deeds", {
    method: "POST",
    body,
  })
    .then((response) => response.json())
    .catch(() => ({ error: "The preview has stopped. Start it again." }));
  byId("problem").textContent = result.error ?? "";
  return result.choices ?? [];
}

function isVisible(message: Message): boolean {
  const shared = !message.private && message.place.server !== undefined;
  return (
    message.place.id === place?.id &&
    (shared || message.asker.id === person?.id)
  );
}

function scrollDown(): void {
  byId("scroller").scrollTop = byId("scroller").scrollHeight;
}

function show(message: Message): void {
  if (!isVisible(message)) return;
  const fresh = renderMessage(message, world.places, send);
  const old = document.getElementById(fresh.id);
  const buttons = [...(old?.querySelectorAll("button") ?? [])];
  const focused = buttons.indexOf(document.activeElement as HTMLButtonElement);
  if (old) old.replaceWith(fresh);
  else byId("messages").append(fresh);
  fresh.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  byId("welcome").hidden = true;
  if (fresh.nextElementSibling) return;
  fresh.addEventListener("load", scrollDown, true);
  scrollDown();
}

function placeName({ name, server }: Place): string {
  return `${server ? "#" : "@"} ${name}`;
}

function redraw(): void {
  byId("heading").textContent = place ? placeName(place) : "";
  byId("messages").replaceChildren();
  byId("welcome").hidden = false;
  messages.forEach(show);
}

function addSwitch<Value>(
  id: string,
  values: readonly Value[],
  label: (value: Value) => string,
  choose: (value: Value) => void,
): void {
  const buttons = values.map((value, index) => {
    const button = element(
      "button",
      { className: "switch", ariaPressed: String(index === 0) },
      label(value),
    );
    button.onclick = (): void => {
      for (const each of buttons) each.ariaPressed = String(each === button);
      choose(value);
      redraw();
    };
    return button;
  });
  byId(id).append(...buttons);
}

addSwitch("places", world.places, placeName, (chosen) => {
  place = chosen;
});
addSwitch(
  "people",
  world.people,
  ({ name }) => name,
  (chosen) => {
    person = chosen;
  },
);
addSwitch("widths", ["Desktop", "Phone"], String, (chosen) => {
  byId("screen").classList.toggle("phone", chosen === "Phone");
});

for (const { name, description } of world.commands) {
  if (!STARTERS.includes(name)) continue;
  byId("starters").append(
    describedButton(`/${name}`, description, () => send({ command: name })),
  );
}

new Composer(world, send);
redraw();

new EventSource("/messages").onmessage = ({ data }): void => {
  const message: Message = JSON.parse(data);
  messages.set(message.id, message);
  show(message);
};
