import { randomUUID } from "node:crypto";
import {
  createServer,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from "node:http";
import { ApplicationCommandType, GatewayDispatchEvents } from "discord.js";
import { messageOf, UserError } from "../base/errors.js";
import { LOOPBACK, listen, STATUS, stopServer } from "../ops/http.js";
import { type Call, type Result, readCall } from "./call.js";
import { type Answer, Exchanges, failure } from "./exchanges.js";
import { Gateway } from "./gateway.js";
import { isLocal } from "./local-only.js";
import { Messages } from "./messages.js";
import type { Deed, Definition, FileValue, Person, Place } from "./model.js";
import {
  APPLICATION,
  clickPayload,
  GRANTS,
  interactionPayload,
  type Payload,
  slashPayload,
} from "./payloads.js";
import { nextSnowflake } from "./snowflake.js";

/** What an interception does with a request. With nothing, it goes through. */
type Verdict = Result | "hang up" | undefined;

const ENTRY_POINT_REMOVED = 50_240;

/** Plays Discord's part on loopback, for the preview, tests and benchmark. */
export class StandIn {
  readonly token: string = randomUUID();
  readonly messages: Messages = new Messages();
  readonly gateway: Gateway;
  commands: readonly Definition[] = [];
  application: Payload = APPLICATION;
  grants: Payload = GRANTS;
  ration: Payload = { total: 1000, remaining: 1000, reset_after: 0 };
  /** Sees each request first, and may answer in Discord's place. */
  intercept: (call: Call) => Verdict | Promise<Verdict> = () => undefined;
  readonly #exchanges: Exchanges = new Exchanges(this.messages);
  readonly #server: Server;
  #origin = "";

  private constructor() {
    this.#server = createServer((request, response) => {
      this.#serve(request)
        .catch((error) => failure(STATUS.badRequest, 0, messageOf(error)))
        .then((result) => respond(response, result));
    });
    // No hint of how long an idle connection lasts: that is left to the bot.
    this.#server.keepAliveTimeout = 0;
    this.gateway = new Gateway(this.#server, this.token);
  }

  static async start(servers: readonly string[]): Promise<StandIn> {
    const standIn = new StandIn();
    const port = await listen(standIn.#server, LOOPBACK, 0, "Try again.");
    standIn.#origin = `http://${LOOPBACK}:${port}`;
    standIn.gateway.url = `ws://${LOOPBACK}:${port}`;
    for (const server of servers) standIn.gateway.join(server);
    return standIn;
  }

  get apiUrl(): string {
    return `${this.#origin}/api`;
  }

  /** A member's command or press. Discord has been known to deliver twice. */
  async perform(
    asker: Person,
    place: Place,
    deed: Deed,
    deliveries = 1,
  ): Promise<Answer> {
    const id = nextSnowflake();
    const isSlash = "command" in deed;
    const pressed = isSlash
      ? undefined
      : this.messages.byId.get(deed.messageId);
    const detail = isSlash
      ? slashPayload(deed, this.commands, (file) => this.host(file))
      : pressed && clickPayload(deed, pressed);
    if (!detail) throw new UserError("That message is gone.");
    const payload = {
      ...interactionPayload(id, asker, place),
      ...this.grants,
      ...detail,
    };
    const command = isSlash ? deed.command : undefined;
    const answer = this.#exchanges.begin(id, {
      asker,
      place,
      command,
      pressed,
    });
    for (let sent = 0; sent < deliveries; sent++) {
      this.gateway.dispatch(
        place.server,
        GatewayDispatchEvents.InteractionCreate,
        payload,
      );
    }
    return answer;
  }

  host({ filename, base64 }: FileValue): Payload & { id: string } {
    const data = Buffer.from(base64, "base64");
    const id = this.messages.keep({ name: filename, data });
    const url = `${this.#origin}/attachments/${id}`;
    return { id, filename, size: data.length, url, proxy_url: url };
  }

  async stop(): Promise<void> {
    this.#exchanges.abandon();
    this.gateway.drop();
    await stopServer(this.#server);
  }

  async #serve(request: IncomingMessage): Promise<NonNullable<Verdict>> {
    if (!isLocal(request))
      return failure(STATUS.forbidden, 0, "Local requests only");
    const call = await readCall(request);
    return (await this.intercept(call)) ?? this.route(call);
  }

  /** Acts on a request as Discord would. */
  route(call: Call): Result {
    const [, resource, id = "", token = ""] = call.path.split("/");
    if (resource === "interactions") return this.#exchanges.callback(id, call);
    if (resource === "webhooks")
      return this.#exchanges.editOriginal(token.replace(/\D/g, ""), call);
    if (resource === "attachments")
      return found(this.messages.files.get(id)?.data);
    if (call.authorization !== `Bot ${this.token}`) {
      return failure(STATUS.unauthorized, 0, "401: Unauthorized");
    }
    const commands = `/applications/${APPLICATION.id}/commands`;
    if (call.path === commands && call.method === "PUT")
      return this.#register(call.body as Definition[]);
    const resources: Record<string, unknown> = {
      "/gateway/bot": {
        url: this.gateway.url,
        shards: 1,
        session_start_limit: { ...this.ration, max_concurrency: 16 },
      },
      "/applications/@me": this.application,
      [commands]: this.commands,
    };
    return found(resources[call.path]);
  }

  #register(commands: readonly Definition[]): Result {
    if (this.commands.some(isEntryPoint) && !commands.some(isEntryPoint)) {
      const message = "The Entry Point command cannot be removed in bulk";
      return failure(STATUS.badRequest, ENTRY_POINT_REMOVED, message);
    }
    this.commands = commands;
    return found(commands);
  }
}

function isEntryPoint({ type }: Definition): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

function found(body: unknown): Result {
  return body
    ? { status: STATUS.ok, body }
    : failure(STATUS.notFound, 0, "404: Not Found");
}

function respond(
  response: ServerResponse,
  verdict: NonNullable<Verdict>,
): void {
  if (verdict === "hang up") {
    response.destroy();
    return;
  }
  const { status, body, headers } = verdict;
  if (body === undefined || body instanceof Uint8Array) {
    response.writeHead(status, headers).end(body);
  } else {
    response.writeHead(status, {
      "content-type": "application/json",
      ...headers,
    });
    response.end(JSON.stringify(body));
  }
}
