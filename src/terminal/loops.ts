import { GO } from "../engine/controls.js";
import type { MatchResult } from "../match.js";
import { hasFullScreen, type Input, isInteractive, print } from "./console.js";
import { FullScreen } from "./full-screen.js";
import { NO_EVENTS, type TerminalGame } from "./game.js";
import { QUIT } from "./keys.js";
import { HELP_KEY } from "./prompts.js";

/** Plays a game to its end, or to the end of the input. */
export function playToEnd(
  game: TerminalGame,
  input: Input,
  json: boolean | undefined,
): Promise<void> {
  if (json) return playAsJson(game, input);
  return hasFullScreen() ? playByKeys(game, input) : playAsText(game, input);
}

function playAsJson(game: TerminalGame, input: Input): Promise<void> {
  return playByLines(game, input, false, ({ refused }) =>
    print(JSON.stringify({ ...game.toJson(), refused })),
  );
}

function playAsText(game: TerminalGame, input: Input): Promise<void> {
  print(...game.introduction());
  return playByLines(game, input, isInteractive(), (result) =>
    print("", ...game.toLines(result)),
  );
}

async function playByLines(
  game: TerminalGame,
  input: Input,
  withHints: boolean,
  show: (result: MatchResult) => void,
): Promise<void> {
  show(NO_EVENTS);
  while (game.isLive) {
    const key = await input.line();
    if (key === undefined) game.press(QUIT);
    else show((withHints && game.hintFor?.(key)) || game.press(key));
  }
}

function playByKeys(game: TerminalGame, input: Input): Promise<void> {
  return FullScreen.use(input, async (screen) => {
    redraw(screen, game, NO_EVENTS);
    while (game.isLive) await handleKey(screen, game, await screen.key());
  });
}

export async function handleKey(
  screen: FullScreen,
  game: TerminalGame,
  key: string,
): Promise<void> {
  if (key === HELP_KEY && game.help) {
    screen.show(game.help);
    await screen.key();
    redraw(screen, game, NO_EVENTS);
  } else if (game.isOnSplash && !game.quitsOn(key)) {
    redraw(screen, game, game.press(GO.key));
  } else {
    redraw(screen, game, game.hintFor?.(key) ?? game.press(key));
  }
}

export function redraw(
  screen: FullScreen,
  game: TerminalGame,
  result: MatchResult,
): void {
  screen.show(game.toLayout(result), result.alarming);
}
