import { createHash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  dueReminders,
  endShift,
  moveReminder,
  type Reminder,
  takeShift,
} from "../../arcade/announcements/agenda.js";
import { tendChampion } from "../../arcade/announcements/champion.js";
import {
  type Errand,
  postponeErrand,
  settleErrand,
  TRY_MS,
  takeErrand,
} from "../../arcade/announcements/notices.js";
import type { Notice } from "../../arcade/announcements/shapes.js";
import type { Arcade } from "../../arcade/arcade.js";
import { readSettings } from "../../arcade/servers/settings.js";
import type { Log } from "../../ops/log.js";
import { PeriodicTask } from "../../ops/periodic-task.js";
import { firstSupported } from "../../text/catalogue.js";
import type { Account } from "../link/account.js";
import { NOTICES } from "../screens/notices.js";
import { postTo } from "./channel.js";
import { isRefusal, retryTime } from "./refusals.js";
import { ServerRoles } from "./roles.js";

/** Discord allows 50. The rest is left for commands, and for retries. */
const REQUESTS_A_SECOND = 30;
const GAP_MS: number = 1000 / REQUESTS_A_SECOND;
/**
 * Discord bans an address for 10,000 refusals in ten minutes. This much more
 * after each one keeps the bot to 3,000, even if every request is refused.
 */
const REFUSAL_GAP_MS = 170;
/** Enough to keep that pace while Discord takes half a second to answer. */
const AT_ONCE = 16;
const BATCH = 150;
const LOOK_EVERY_MS = 5000;
const NONCE_LENGTH = 25;

/** Makes the posts, and gives the roles, that servers have asked for. */
export class Poster {
  readonly #arcade: Arcade;
  readonly #account: Account;
  readonly #log: Log;
  readonly #roles: ServerRoles;
  readonly #name: string = randomUUID();
  readonly #chore: PeriodicTask = new PeriodicTask(
    () => this.#work(),
    LOOK_EVERY_MS,
  );
  #nextTurn = 0;
  #stopping = false;

  constructor(arcade: Arcade, account: Account, log: Log) {
    this.#arcade = arcade;
    this.#account = account;
    this.#log = log;
    this.#roles = new ServerRoles(account, () => this.#turn());
  }

  /** Does all that is due, without waiting for the next look. */
  run(): Promise<void> {
    return this.#chore.run();
  }

  stop(): Promise<void> {
    this.#stopping = true;
    return this.#chore.stop();
  }

  /** A post that fails is soon dropped, so none is tried during an outage. */
  get #mayWork(): boolean {
    return !this.#stopping && this.#account.isUp;
  }

  async #work(): Promise<void> {
    try {
      if (!this.#mayWork) return;
      if ((await dueReminders(this.#arcade, 1)).length === 0) return;
      while (this.#mayWork && (await this.#workBatch()));
      await endShift(this.#arcade, this.#name);
    } catch (err) {
      this.#log.warn({ err }, "Announcements failed, and will be tried again");
    }
  }

  /** Says whether there may be more to do. */
  async #workBatch(): Promise<boolean> {
    if (!(await takeShift(this.#arcade, this.#name))) return false;
    const due = await dueReminders(this.#arcade, BATCH);
    // Two looks at one server would only get in each other's way.
    const distinct = new Map(due.map((it) => [it.duty + it.server, it]));
    const waiting = distinct.values();
    const lanes = Array.from({ length: AT_ONCE }, async () => {
      for (const each of waiting) if (this.#mayWork) await this.#attend(each);
    });
    for (const lane of await Promise.allSettled(lanes)) {
      if (lane.status === "rejected") throw lane.reason;
    }
    return due.length > 0;
  }

  async #attend(reminder: Reminder): Promise<void> {
    const { duty, server } = reminder;
    await this.#turn();
    const doing =
      duty === "role"
        ? tendChampion(this.#arcade, server, this.#roles)
        : this.#post(server);
    const next = await doing.catch((err: unknown) => {
      this.#log.warn({ err, server }, `A ${duty} that was due did not go out`);
      const now = this.#arcade.now();
      if (!isRefusal(err)) return now + TRY_MS;
      this.#nextTurn = Math.max(this.#nextTurn, performance.now());
      this.#nextTurn += REFUSAL_GAP_MS;
      return retryTime(now);
    });
    await moveReminder(this.#arcade, reminder, next);
  }

  /** Makes one post at most, and says when to look again. */
  async #post(server: string): Promise<number | undefined> {
    const { errand, next } = await takeErrand(this.#arcade, server);
    if (!errand) return next;
    return this.#run(server, errand).catch(async (error: unknown) => {
      if (isRefusal(error)) {
        const at = retryTime(this.#arcade.now());
        await postponeErrand(this.#arcade, server, errand, at);
      }
      throw error;
    });
  }

  async #run(server: string, errand: Errand): Promise<number | undefined> {
    const { notice } = errand;
    const post = await NOTICES[notice.kind]?.(
      this.#arcade,
      server,
      notice.about,
    );
    const { locale } = await readSettings(this.#arcade, server);
    const language = locale ? firstSupported(locale) : errand.language;
    const audience = { channel: errand.channel, language };
    const { rest } = this.#account;
    const fault =
      post && (await postTo(rest, audience, post, nonceOf(server, notice)));
    if (fault)
      this.#log.info(
        `Server ${server} has announcements off: channel ${fault}`,
      );
    return settleErrand(this.#arcade, server, errand, fault);
  }

  async #turn(): Promise<void> {
    const now = performance.now();
    const mine = Math.max(this.#nextTurn, now);
    this.#nextTurn = mine + GAP_MS;
    await sleep(mine - now);
  }
}

function nonceOf(server: string, { kind, about }: Notice): string {
  return createHash("sha256")
    .update(`${server}:${kind}:${about}`)
    .digest("base64url")
    .slice(0, NONCE_LENGTH);
}
