// What the bot can tell about the machine that it was deployed to.

import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { UserError } from "../base/errors.js";
import type { StoreOptions } from "../store/open.js";

type Variables = Readonly<Record<string, string | undefined>>;

interface Platform {
  readonly name: string;
  /** The platform sets this in every deployment. */
  readonly variable: string;
  readonly cure: string;
}

const USE_VOLUME: string =
  "Attach a volume and set DATA_DIR to its mount path, or set REDIS_URL.";

/** These give each deployment a new disk. */
const PLATFORMS: readonly Platform[] = [
  { name: "Railway", variable: "RAILWAY_PROJECT_ID", cure: USE_VOLUME },
  { name: "Railway", variable: "RAILWAY_ENVIRONMENT", cure: USE_VOLUME },
  { name: "Railway", variable: "RAILWAY_ENVIRONMENT_NAME", cure: USE_VOLUME },
  { name: "Fly", variable: "FLY_APP_NAME", cure: USE_VOLUME },
  { name: "Render", variable: "RENDER", cure: USE_VOLUME },
  {
    name: "Heroku",
    variable: "DYNO",
    cure: "Heroku has no volumes, so set REDIS_URL.",
  },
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
): void {
  const platform = platformOf(variables);
  if (!platform || redis || isOnVolume(dataDirectory)) return;
  throw new UserError(
    `${platform.name} throws its disk away at each deploy, and ` +
      `${dataDirectory} is not on a volume, so every game would be lost. ` +
      platform.cure,
  );
}

function platformOf(variables: Variables): Platform | undefined {
  return PLATFORMS.find(({ variable }) => variables[variable]);
}

/** Whether a folder is on a lasting mount, other than the machine's own. */
function isOnVolume(folder: string): boolean {
  const mounts = readMounts();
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
function readMounts(): Map<string, string> {
  const table = existsSync(MOUNTS) ? readFileSync(MOUNTS, "utf8") : "";
  return new Map(
    table.split("\n").map((line) => {
      const [, point = "", type = ""] = line.split(" ");
      return [point.replaceAll("\\040", " "), type];
    }),
  );
}
