import { type ChildProcess, spawn } from "node:child_process";
import { basename, dirname } from "node:path";

/** A program that plays one WAV file, and then exits. */
export interface Player {
  readonly program: string;
  words(file: string): string[];
}

function taking(program: string, ...flags: string[]): Player {
  return { program, words: (file) => [...flags, file] };
}

const POWERSHELL: Player = {
  program: "powershell.exe",
  words: (file) => [
    "-NoProfile",
    "-NonInteractive",
    "-Command",
    `(New-Object Media.SoundPlayer (Convert-Path '${file}')).PlaySync()`,
  ],
};

const ANYWHERE: readonly Player[] = [
  taking("paplay"),
  taking("pw-play"),
  taking("aplay", "-q"),
  taking("play", "-q"),
  taking("ffplay", "-nodisp", "-autoexit", "-loglevel", "quiet"),
];

/** In the order in which to try them. */
export function playersOn(platform: NodeJS.Platform): readonly Player[] {
  if (platform === "win32") return [POWERSHELL];
  return platform === "darwin" ? [taking("afplay"), ...ANYWHERE] : ANYWHERE;
}

/** Runs in the file's folder, so that no user's path needs quoting. */
export function startPlayer(player: Player, path: string): ChildProcess {
  return spawn(player.program, player.words(basename(path)), {
    cwd: dirname(path),
    stdio: "ignore",
    windowsHide: true,
  });
}
