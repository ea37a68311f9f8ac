import {
  type Choice,
  type Definition,
  type FileValue,
  OPTION,
  type OptionValue,
  type World,
} from "../model.js";
import { element } from "./dom.js";

export type Input = HTMLInputElement | HTMLSelectElement;

const INPUT_TYPES: Readonly<Record<number, string>> = {
  [OPTION.integer]: "number",
  [OPTION.attachment]: "file",
};

/** The control for one option of a command. */
export function makeInput(option: Definition, world: World): Input {
  const { name, description: title, required = false } = option;
  const choices = choicesOf(option, world);
  if (!choices) {
    return element("input", {
      name,
      title,
      required,
      type: INPUT_TYPES[option.type ?? 0] ?? "text",
    });
  }
  const entries = [{ name: "", value: "" }, ...choices].map((choice) =>
    element("option", { value: choice.value }, choice.name),
  );
  return element("select", { name, title, required }, ...entries);
}

/** Fills in what was typed as `name:value`. Says whether it is allowed. */
export function fillInput(input: Input, typed: string): boolean {
  if (input instanceof HTMLInputElement) {
    if (input.type !== "file") input.value = typed;
    return input.value === typed;
  }
  const wanted = typed.replace(/^[#@]/, "").toLowerCase();
  const match = [...input.options].find(
    ({ text }) => text.toLowerCase() === wanted,
  );
  input.value = match?.value ?? "";
  return match !== undefined;
}

export async function readInput(
  input: Input,
  option: Definition,
  world: World,
): Promise<OptionValue | undefined> {
  if (input.value === "") return undefined;
  const file = input instanceof HTMLInputElement && input.files?.[0];
  if (file) return readFile(file);
  if (option.type === OPTION.integer) return Number(input.value);
  if (option.type === OPTION.boolean) return input.value === "true";
  if (option.type === OPTION.user)
    return world.people.find(({ id }) => id === input.value);
  return input.value;
}

function choicesOf(
  option: Definition,
  { people, places }: World,
): readonly Choice[] | undefined {
  const named = ({ id, name = id }: { id: string; name?: string }): Choice => ({
    name,
    value: id,
  });
  switch (option.type) {
    case OPTION.boolean:
      return ["true", "false"].map((id) => named({ id }));
    case OPTION.user:
      return people.map(named);
    case OPTION.channel:
      return places.filter((place) => place.server).map(named);
    default:
      return option.choices;
  }
}

async function readFile(file: File): Promise<FileValue> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(
    Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""),
  );
  return { filename: file.name, base64 };
}
