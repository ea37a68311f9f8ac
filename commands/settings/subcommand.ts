import type { Text } from "../../src/base/text.js";
import type {
  ButtonHandler,
  Command,
  Option,
} from "../../src/discord/command.js";

export interface Subcommand extends Pick<Command, "execute" | "autocomplete"> {
  readonly name: string;
  readonly description: Text;
  readonly options?: Option[];
  /** Does the deed, if `execute` only asks. Its button's kind is `name`. */
  readonly confirmed?: ButtonHandler;
}
