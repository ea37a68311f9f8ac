import {
  type Choice,
  type Definition,
  OPTION,
  type OptionValue,
  type Slash,
  type World,
} from "../model.js";
import { byId, describedButton, element } from "./dom.js";
import { fillInput, type Input, makeInput, readInput } from "./fields.js";

type Send = (slash: Slash) => Promise<readonly Choice[]>;

const TYPED_OPTION = /([\w-]+):\s*(.*?)(?=\s+[\w-]+:|\s*$)/g;

/** The command line, with a field for each option of the command in it. */
export class Composer {
  readonly #world: World;
  readonly #send: Send;
  /** A subcommand is listed under its full name. */
  readonly #commands: readonly Definition[];
  readonly #form: HTMLFormElement = byId("composer");
  readonly #line: HTMLInputElement = byId("line");
  readonly #suggestions: HTMLElement = byId("suggestions");
  #command: Definition | undefined;
  #inputs: Map<Definition, Input> = new Map();

  constructor(world: World, send: Send) {
    this.#world = world;
    this.#send = send;
    this.#commands = world.commands.flatMap((command) =>
      command.options?.[0]?.type === OPTION.subcommand
        ? command.options.map((it) => ({
            ...it,
            name: `${command.name} ${it.name}`,
          }))
        : [command],
    );
    this.#line.oninput = (): void => this.#follow();
    this.#form.onkeydown = ({ key }): void => {
      if (key === "Escape") this.#suggestions.replaceChildren();
    };
    this.#form.onsubmit = (event): void => {
      event.preventDefault();
      void this.#submit();
    };
  }

  #type(text: string): void {
    this.#line.value = text;
    this.#follow();
    this.#line.focus();
  }

  #typed(): string {
    return this.#line.value.trim().replace(/^\//, "");
  }

  #follow(): void {
    const typed = this.#typed();
    const command = this.#commands.find(({ name }) =>
      `${typed} `.startsWith(`${name} `),
    );
    if (command !== this.#command) this.#showFields(command);
    const open = !command && this.#line.value !== "";
    const matches = open
      ? this.#commands.filter(({ name }) => name.includes(typed))
      : [];
    this.#suggestions.replaceChildren(
      ...matches.map(({ name, description }) =>
        describedButton(`/${name}`, description, () => this.#type(`/${name} `)),
      ),
    );
    byId("problem").textContent = "";
    this.#fillFields();
  }

  #showFields(command: Definition | undefined): void {
    this.#command = command;
    this.#inputs = new Map(
      command?.options?.map((it) => [it, makeInput(it, this.#world)]),
    );
    const labels = [...this.#inputs].map(([option, input]) => {
      if (option.autocomplete)
        input.onfocus = input.oninput = () => this.#suggest(input);
      return element("label", {}, option.name, input);
    });
    byId("fields").replaceChildren(...labels);
  }

  /** Returns the first typed option that the command does not take. */
  #fillFields(): string | undefined {
    const rest = this.#typed().slice(this.#command?.name.length).trim();
    for (const [whole, name, value = ""] of rest.matchAll(TYPED_OPTION)) {
      const input = [...this.#inputs.values()].find((it) => it.name === name);
      if (!input || !fillInput(input, value)) return whole;
    }
    return rest.replace(TYPED_OPTION, "").trim() || undefined;
  }

  async #suggest(input: Input): Promise<void> {
    const { name, value } = input;
    const command = this.#command?.name ?? "";
    const choices = await this.#send({
      command,
      options: { [name]: value },
      focused: name,
    });
    if (input.value !== value || !input.isConnected) return;
    const pick = (choice: Choice): void => {
      input.value = choice.value;
      this.#suggestions.replaceChildren();
      this.#line.focus();
    };
    this.#suggestions.replaceChildren(
      ...choices.map((choice) =>
        describedButton(choice.name, "", () => pick(choice)),
      ),
    );
  }

  async #submit(): Promise<void> {
    const command = this.#command;
    const mistake = command && this.#fillFields();
    if (!command || mistake) {
      byId("problem").textContent = mistake
        ? `"${mistake}" is not an option here. Use the fields below.`
        : "Choose a command. Type / to see them all.";
      return;
    }
    const options: Record<string, OptionValue> = {};
    for (const [option, input] of this.#inputs) {
      const value = await readInput(input, option, this.#world);
      if (value !== undefined) options[option.name] = value;
    }
    this.#type("");
    await this.#send({ command: command.name, options });
  }
}
