import { readFile } from "node:fs/promises";
import {
  createServer,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from "node:http";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { messageOf, UserError } from "../base/errors.js";
import { readCapped } from "../base/text-file.js";
import { STATUS, send, sendJson } from "../ops/http.js";
import { isLocal } from "./local-only.js";
import type { Deed, Message, Person, Place, World } from "./model.js";
import type { StandIn } from "./stand-in.js";

export const SERVER: string = "200000000000000001";

const PEOPLE: readonly Person[] = [
  { id: "300000000000000001", name: "Member 1" },
  { id: "300000000000000002", name: "Member 2" },
  { id: "300000000000000003", name: "Admin", admin: true },
];

const PLACES: readonly Place[] = [
  { id: "400000000000000001", name: "games", server: SERVER },
  { id: "400000000000000002", name: "general", server: SERVER },
  { id: "400000000000000003", name: "Direct message" },
];

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".png": "image/png",
  ".gif": "image/gif",
};

const POLICY: string =
  "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";
const PAGE_FILE = /^\/((?:page\/)?[a-z-]+\.js|[a-z]+\.(?:html|css))$/;
const MAX_BODY_BYTES: number = 1024 * 1024;

/** Serves the page, and passes its members' deeds to the stand-in. */
export function createPageServer(standIn: StandIn): Server {
  standIn.messages.setMaxListeners(0);
  return createServer((request, response) => {
    response.setHeader("content-security-policy", POLICY);
    response.setHeader("x-content-type-options", "nosniff");
    response.setHeader("cache-control", "no-cache");
    serve(standIn, request, response).catch((error: unknown) =>
      sendJson(response, STATUS.badRequest, { error: messageOf(error) }),
    );
  });
}

async function serve(
  standIn: StandIn,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (!isLocal(request)) {
    return sendJson(response, STATUS.forbidden, {
      error: "The preview answers only its own page.",
    });
  }
  const path = request.url?.split("?")[0] ?? "/";
  if (path === "/deeds" && request.method === "POST") {
    return sendJson(response, STATUS.ok, await perform(standIn, request));
  }
  if (path === "/messages") return streamMessages(standIn, response);
  if (path === "/world") {
    const world: World = {
      people: PEOPLE,
      places: PLACES,
      commands: standIn.commands,
    };
    return sendJson(response, STATUS.ok, world);
  }
  const file =
    standIn.messages.files.get(path.replace("/files/", "")) ??
    (await pageFile(path));
  if (!file) return sendJson(response, STATUS.notFound, { error: "Not found" });
  const type = TYPES[extname(file.name)] ?? "application/octet-stream";
  return send(response, STATUS.ok, type, file.data);
}

async function pageFile(
  path: string,
): Promise<{ name: string; data: Uint8Array } | undefined> {
  const name = path === "/" ? "index.html" : PAGE_FILE.exec(path)?.[1];
  if (!name) return undefined;
  try {
    const folder = name.endsWith(".js") ? "#page-script" : "#page";
    const file = createRequire(import.meta.url).resolve(`${folder}/${name}`);
    return { name, data: await readFile(file) };
  } catch {
    return undefined;
  }
}

async function perform(
  standIn: StandIn,
  request: IncomingMessage,
): Promise<unknown> {
  const text = String(await readCapped(request, MAX_BODY_BYTES));
  const sent = JSON.parse(text) as {
    person: string;
    place: string;
    deed: Deed;
  };
  const person = PEOPLE.find(({ id }) => id === sent.person);
  const place = PLACES.find(({ id }) => id === sent.place);
  if (!person || !place)
    throw new UserError("There is no such member or channel.");
  const { message, choices } = await standIn.perform(person, place, sent.deed);
  if (!message && !choices)
    throw new UserError("The bot did not answer in time.");
  return { choices };
}

function streamMessages({ messages }: StandIn, response: ServerResponse): void {
  const push = (message: Message): void => {
    response.write(`data: ${JSON.stringify(message)}\n\n`);
  };
  response
    .writeHead(STATUS.ok, { "content-type": "text/event-stream" })
    .flushHeaders();
  messages.byId.forEach(push);
  messages.on("change", push);
  response.on("close", () => messages.off("change", push));
}
