import { followChannel } from "./channel.js";
import { Composer } from "./composer.js";
import { byId, describedButton } from "./dom.js";
import { playPadsByKey } from "./keys.js";
import { send } from "./send.js";
import { descriptionOf, watchSettings } from "./settings.js";
import { addSwitches } from "./switches.js";
import { keepTimesFresh } from "./time.js";
import { keepPageTranslated } from "./words.js";
import { commands } from "./world.js";

const STARTERS: readonly string[] = ["play", "robots", "maze", "roundup"];

function showStarters(): void {
  const buttons = STARTERS.flatMap((starter) =>
    commands.filter(({ name }) => name === starter),
  ).map((command) =>
    describedButton(`/${command.name}`, descriptionOf(command), () =>
      send({ command: command.name }),
    ),
  );
  byId("starters").replaceChildren(...buttons);
}

keepPageTranslated();
addSwitches();
playPadsByKey();
byId("home").onclick = (): boolean => byId("scroller").classList.toggle("home");
watchSettings(showStarters);
new Composer();
followChannel();
keepTimesFresh();
