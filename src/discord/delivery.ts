import { allowsChannel, readSettings } from "../arcade/servers/settings.js";
import type { Request } from "./request.js";
import type { Delivery } from "./screen.js";

/** For tables and replays: public where games are played, else private. */
export async function deliveryHere({
  arcade,
  visitor,
}: Request): Promise<Delivery> {
  const settings = await readSettings(arcade, visitor.scope);
  return allowsChannel(settings, visitor) ? "public" : "private";
}
