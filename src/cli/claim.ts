import { REST } from "discord.js";
import { printable } from "../base/strings.js";
import { readBotConfig } from "../config.js";
import { readApplication } from "../discord/link/application.js";
import { loginError } from "../discord/link/login.js";
import { restOptions } from "../discord/link/rest.js";
import { readEnvironment } from "../env.js";
import { openExistingStore } from "../store/open.js";
import { claimStore } from "../store/owner.js";
import { print } from "../terminal/console.js";

/** Gives the store to the application of the present token. */
export async function claim(): Promise<void> {
  const { token, apiUrl, store: options } = readBotConfig(readEnvironment());
  const rest = new REST({ ...restOptions(apiUrl), retries: 1 }).setToken(token);
  const { id, name } = await readApplication(rest).catch((error: unknown) => {
    throw loginError(error);
  });
  // A store that holds only another bot's mark needs claiming too.
  const store = await openExistingStore(options, () => true);
  try {
    const former = await claimStore(store, id);
    const owns = former === id ? "already owns" : "now owns";
    print(printable(`${name} (${id}) ${owns} ${store.description}.`));
    if (former === undefined || former === id) return;
    print(
      `Application ${former} will be refused at its next start. Stop it now ` +
        "if it is running. Invite this bot to the same servers before you " +
        "start it, or their announcements will be switched off.",
    );
  } finally {
    await store.close();
  }
}
