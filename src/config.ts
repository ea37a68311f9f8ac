import { distance } from "fastest-levenshtein";
import { type ZodType, z } from "zod";
import { UserError } from "./base/errors.js";
import type { Connection } from "./discord/link/client.js";
import { dataDirectory, type Environment } from "./env.js";
import { LOOPBACK, MAX_PORT } from "./ops/http.js";
import { LOG_LEVELS, type LogLevel } from "./ops/log.js";
import type { Address } from "./ops/monitor.js";
import type { StoreOptions } from "./store/open.js";

export interface Config extends Omit<Connection, "token"> {
  readonly token: string | undefined;
  readonly store: StoreOptions;
  readonly monitor: Address | undefined;
  readonly logLevel: LogLevel;
}

export type BotConfig = Config & Connection;

export const HOW_TO_GET_A_TOKEN: string =
  "To get one, create an app at https://discord.com/developers/applications, " +
  "choose Bot, then Reset Token, and put DISCORD_TOKEN=<the token> in .env.";

const NO_TOKEN: string = `DISCORD_TOKEN is not set. ${HOW_TO_GET_A_TOKEN}`;
const MAX_SHARDS = 100_000;
const TYPO_DISTANCE = 2;
const ASSIGNMENT = /^(?:export\s+)?([\w.-]+)(?:\s*=|:\s)/;

/** No message repeats a value, since a value may be a secret. */
const FIELDS = {
  DISCORD_TOKEN: z
    .string()
    .overwrite((token) => token.replace(/^Bot\s+/i, ""))
    .regex(
      /^[!-~]+$/,
      "has a space or an odd character in it. Paste it again.",
    ),
  REDIS_URL: z
    .string()
    .refine(
      isRedisUrl,
      "must look like redis://:password@host:6379, " +
        "with signs in the password percent-encoded.",
    ),
  REDIS_CLUSTER: z.stringbool("must be true or false."),
  REDIS_ACCEPT_LOSS: z.stringbool("must be true or false."),
  DATA_DIR: z.string(),
  DISCORD_API_URL: z
    .url({
      protocol: /^https?$/,
      error: "must look like http://127.0.0.1:8080/api.",
    })
    .transform((url) => url.replace(/(\/v10)?\/*$/, "")),
  SHARD_COUNT: wholeNumber(MAX_SHARDS),
  SHARD_IDS: z
    .string()
    .regex(
      /^\d+(\s*,\s*\d+)*$/,
      "must be shard numbers with commas between, like 0,1.",
    )
    .transform((list) => [...new Set(list.split(",").map(Number))]),
  METRICS_PORT: wholeNumber(MAX_PORT),
  METRICS_HOST: z.string(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of: ${LOG_LEVELS.join(", ")}.`)),
} as const satisfies Record<string, ZodType>;

type Name = keyof typeof FIELDS;
type Values = { [Key in Name]?: z.output<(typeof FIELDS)[Key]> };

export const SETTING_NAMES: readonly Name[] = Object.keys(FIELDS) as Name[];

/** Names every mistake at once. */
export function readConfig(
  environment: Environment,
  alsoWrong: readonly string[] = [],
): Config {
  const mistakes = [...alsoWrong, ...lineMistakes(environment.lines)];
  const values: Values = {};
  for (const name of SETTING_NAMES) {
    const result = FIELDS[name]
      .optional()
      .safeParse(environment.variables[name]);
    if (result.success) Object.assign(values, { [name]: result.data });
    else mistakes.push(`${name} ${result.error.issues[0]?.message}`);
  }
  mistakes.push(...clashes(values, environment));
  if (mistakes.length === 0) return assemble(values);
  throw new UserError(["The settings need mending:", ...mistakes].join("\n- "));
}

export function readBotConfig(environment: Environment): BotConfig {
  const missing = environment.variables.DISCORD_TOKEN ? [] : [NO_TOKEN];
  const config = readConfig(environment, missing);
  return { ...config, token: config.token ?? "" };
}

export function secretsOf({ token, store }: Config): string[] {
  const password = store.redis ? new URL(store.redis.url).password : "";
  return [token ?? "", password, decodeURIComponent(password)];
}

function wholeNumber(most: number): ZodType<number, string> {
  const valid = (text: string): boolean =>
    /^0*[1-9]\d*$/.test(text) && Number(text) <= most;
  return z
    .string()
    .refine(valid, `must be a whole number from 1 to ${most}.`)
    .transform(Number);
}

function isRedisUrl(text: string): boolean {
  try {
    const { protocol, hostname, pathname, password } = new URL(text);
    decodeURIComponent(password);
    return (
      /^rediss?:$/.test(protocol) &&
      hostname !== "" &&
      /^(\/\d*)?$/.test(pathname)
    );
  } catch {
    return false;
  }
}

/** dotenv skips what it cannot read, which would hide a slip. */
function lineMistakes(lines: readonly string[]): string[] {
  return lines.flatMap((line, index) => {
    const written = ASSIGNMENT.exec(line)?.[1];
    if (SETTING_NAMES.some((name) => name === written)) return [];
    const meant = SETTING_NAMES.find((name) =>
      written
        ? distance(written.toUpperCase(), name) <= TYPO_DISTANCE
        : !line.startsWith("#") && line.includes(name),
    );
    return meant
      ? [`Line ${index + 1} of .env should start with ${meant}=`]
      : [];
  });
}

function clashes(values: Values, { variables }: Environment): string[] {
  const { SHARD_COUNT: count, SHARD_IDS: ids } = values;
  return [
    values.REDIS_CLUSTER &&
      !variables.REDIS_URL &&
      "REDIS_CLUSTER needs REDIS_URL, set to one of the cluster's nodes.",
    ids &&
      !variables.SHARD_COUNT &&
      "SHARD_IDS needs SHARD_COUNT, the number of shards over all processes.",
    count &&
      ids?.some((id) => id >= count) &&
      `SHARD_IDS must be from 0 to ${count - 1}, one less than SHARD_COUNT.`,
  ].filter((mistake) => typeof mistake === "string");
}

function assemble(values: Values): Config {
  const { REDIS_URL: url, SHARD_COUNT: count, METRICS_PORT: port } = values;
  const { REDIS_CLUSTER: cluster = false, REDIS_ACCEPT_LOSS: acceptLoss } =
    values;
  const allShards = Array.from({ length: count ?? 0 }, (_, id) => id);
  return {
    token: values.DISCORD_TOKEN,
    apiUrl: values.DISCORD_API_URL,
    shards: count ? { count, ids: values.SHARD_IDS ?? allShards } : undefined,
    store: {
      dataDirectory: dataDirectory({ DATA_DIR: values.DATA_DIR }),
      redis: url ? { url, cluster, acceptLoss } : undefined,
    },
    monitor: port ? { port, host: values.METRICS_HOST ?? LOOPBACK } : undefined,
    logLevel: values.LOG_LEVEL ?? "info",
  };
}
