// What the bot can tell about the machine that it was deployed to.

import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { UserError } from "./base/errors.js";
import type { Variables } from "./env.js";
import type { StoreOptions } from "./store/open.js";

interface Platform {
  readonly name: string;
  /** The platform sets such a variable in every deployment. */
  readonly variable: RegExp;
  readonly hasVolumes: boolean;
}

/** These give each deployment a new disk. */
const PLATFORMS: readonly Platform[] = [
  {
    name: "Railway",
    variable: /^RAILWAY_(PROJECT|SERVICE|ENVIRONMENT)/,
    hasVolumes: true,
  },
  { name: "Fly", variable: /^FLY_(APP_NAME|MACHINE_ID)$/, hasVolumes: true },
  { name: "Render", variable: /^RENDER(_SERVICE_ID)?$/, hasVolumes: true },
  { name: "Heroku", variable: /^DYNO$/, hasVolumes: false },
];

const MOUNTS = "/proc/self/mounts";
/** File systems that are mounted like volumes, but end with the machine. */
const TEMPORARY = /^(tmpfs|ramfs|overlay)$/;

/** Whether it runs on a host, where nobody would open the preview. */
export function isDeployed(variables: Variables): boolean {
  return (
    variables.NODE_ENV === "production" ||
    (!process.stdout.isTTY && variables.PORT !== undefined) ||
    platformOf(variables) !== undefined
  );
}

/** Refuses an embedded store that the next deployment would throw away. */
export function checkStoreLasts(
  { redis, dataDirectory }: StoreOptions,
  variables: Variables,
  mountTable: string = MOUNTS,
): void {
  const platform = platformOf(variables);
  if (!platform || redis) return;
  const { name, hasVolumes } = platform;
  if (hasVolumes && isOnVolume(dataDirectory, readMounts(mountTable))) return;
  const cure = hasVolumes
    ? "Attach a volume and set DATA_DIR to its mount path, or set REDIS_URL."
    : "It has no volumes, so set REDIS_URL.";
  throw new UserError(
    `${name} throws its disk away at each deploy, and would take every game ` +
      `in ${dataDirectory} with it. ${cure}`,
  );
}

function platformOf(variables: Variables): Platform | undefined {
  const names = Object.keys(variables);
  return PLATFORMS.find(({ variable }) =>
    names.some((it) => variable.test(it)),
  );
}

/** Whether a folder is on a lasting mount, other than the machine's own. */
function isOnVolume(
  folder: string,
  mounts: ReadonlyMap<string, string>,
): boolean {
  for (
    let path = existingPart(folder);
    path !== dirname(path);
    path = dirname(path)
  ) {
    const type = mounts.get(path);
    if (type) return !TEMPORARY.test(type);
  }
  return false;
}

/** The folder may not have been made yet, and may be behind a link. */
function existingPart(path: string): string {
  return existsSync(path) ? realpathSync(path) : existingPart(dirname(path));
}

/**
 * The type of file system at each mount point. All these platforms are Linux.
 */
function readMounts(file: string): Map<string, string> {
  const table = existsSync(file) ? readFileSync(file, "utf8") : "";
  return new Map(
    table.split("\n").map((line) => {
      const [, point = "", type = ""] = line.split(" ");
      return [point.replaceAll("\\040", " "), type];
    }),
  );
}
