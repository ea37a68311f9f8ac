import { once } from "node:events";
import {
  type APIApplication,
  type APIInteraction,
  type Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type REST,
  Status,
} from "discord.js";
import type { UserError } from "../../base/errors.js";
import type { Log } from "../../ops/log.js";
import type { Account } from "./account.js";
import {
  inviteLink,
  portalFaults,
  readApplication,
  registerCommands,
} from "./application.js";
import { createClient, type DiscordConnection } from "./client.js";
import { loginError, retryGatewayLookup, retryThroughOutage } from "./login.js";
import { OutageLog } from "./outage.js";
import { Reconnector } from "./reconnect.js";
import { createAnswerRest } from "./rest.js";

/** One process's connection to Discord. */
export class Link implements Account {
  readonly client: Client;
  /** For all that needs the bot's token. It keeps to Discord's limits. */
  readonly rest: REST;
  /** For answers to interactions, which never wait behind `rest`. */
  readonly answers: REST;
  /** Settles if Discord shuts the bot out for good. */
  readonly fatalError: Promise<UserError>;
  readonly #connection: DiscordConnection;
  readonly #log: Log;
  readonly #outage: OutageLog;
  readonly #reconnector: Reconnector;

  constructor(connection: DiscordConnection, log: Log) {
    const client = createClient(connection);
    this.client = client;
    this.rest = client.rest;
    this.answers = createAnswerRest(connection.apiUrl);
    this.#connection = connection;
    this.#log = log;
    const outage = new OutageLog(log);
    this.#outage = outage;
    retryGatewayLookup(client.rest, connection.shards, log, outage);
    this.#reconnector = new Reconnector(client, outage);
    client.on(Events.Error, (err) => log.error({ err }, "The client failed"));
    this.fatalError = new Promise((resolve) => {
      client.on(Events.ShardDisconnect, ({ code }) => {
        const reason = GatewayCloseCodes[code]?.replace(/\B[A-Z]/g, " $&");
        resolve(loginError(new Error(reason)));
      });
    });
  }

  get applicationId(): string {
    return this.client.application?.id ?? "";
  }

  get userId(): string {
    return this.client.user?.id ?? "";
  }

  get isUp(): boolean {
    const { shards } = this.client.ws;
    return (
      this.client.isReady() &&
      shards.every(({ status }) => status === Status.Ready)
    );
  }

  onInteraction(receive: (interaction: APIInteraction) => void): void {
    this.client.ws.on(GatewayDispatchEvents.InteractionCreate, receive);
  }

  /** Asks whose token this is, with no login. It waits out an outage. */
  async identifyApplication(): Promise<string> {
    this.rest.setToken(this.#connection.token);
    try {
      const ask = (): Promise<APIApplication> => readApplication(this.rest);
      return (await retryThroughOutage(ask, this.#outage)).id;
    } catch (error) {
      throw loginError(error);
    }
  }

  /** Waits out an outage. It throws what only the operator can mend. */
  async open(commands: readonly object[]): Promise<void> {
    const { client } = this;
    const login = Promise.all([
      once(client, Events.ClientReady),
      client.login(this.#connection.token),
    ]);
    const failure = await Promise.race([
      login.then(() => undefined, loginError),
      this.fatalError,
    ]);
    if (failure) throw failure;
    const id = this.applicationId;
    // Neither is fatal: exiting now could become a login loop.
    await Promise.all([this.#register(id, commands), this.#checkPortal()]);
    const name = client.user?.username;
    this.#log.info(`Ready as ${name}. Invite it: ${inviteLink(id)}`);
  }

  /** Takes no more interactions. Those in flight can still be answered. */
  async close(): Promise<void> {
    this.answers.clearHashSweeper();
    this.answers.clearHandlerSweeper();
    this.#reconnector.stop();
    await this.client.destroy();
    // That forgets the token, which a post or a role in flight still needs.
    this.rest.setToken(this.#connection.token);
  }

  async #register(id: string, commands: readonly object[]): Promise<void> {
    const { shards } = this.#connection;
    if (shards && !shards.ids.includes(0)) return;
    await registerCommands(this.rest, id, commands).catch((err: unknown) =>
      this.#log.error(
        { err },
        "Could not register the commands. Run robotext doctor.",
      ),
    );
  }

  async #checkPortal(): Promise<void> {
    try {
      const application = await readApplication(this.rest);
      for (const fault of portalFaults(application)) this.#log.error(fault);
    } catch (err) {
      this.#log.warn({ err }, "Could not check the app. Run robotext doctor.");
    }
  }
}
