import type { Definition, Translations } from "../model.js";
import { placeName, world } from "./world.js";

export type Setting = "place" | "person" | "width" | "locale";

/** For each setting, its values and their labels. The first is the default. */
export const SETTINGS: Readonly<Record<Setting, Map<string, string>>> = {
  place: new Map(world.places.map((place) => [place.id, placeName(place)])),
  person: new Map(
    world.people
      .filter(({ bot, outsider }) => !bot && !outsider)
      .map(({ id, name }) => [id, name]),
  ),
  width: new Map([
    ["desktop", "preview.desktop"],
    ["phone", "preview.phone"],
  ]),
  locale: new Map([
    ["en-US", "English"],
    ["es-ES", "Español"],
    ["pt-BR", "Português do Brasil"],
    ["fr", "Français"],
    ["de", "Deutsch"],
    ["ru", "Русский"],
    ["ja", "日本語"],
    ["ko", "한국어"],
  ]),
};

const watchers: (() => void)[] = [];

/** Kept in the address, so it outlives a reload and each tab has its own. */
export function chosen(setting: Setting): string {
  const value = new URLSearchParams(location.search).get(setting) ?? "";
  const [usual = ""] = SETTINGS[setting].keys();
  return SETTINGS[setting].has(value) ? value : usual;
}

export function choose(setting: Setting, value: string): void {
  const address = new URL(location.href);
  address.searchParams.set(setting, value);
  history.replaceState(null, "", address);
  for (const watcher of watchers) watcher();
}

/** Calls `watcher` now, and after each change of a setting. */
export function watchSettings(watcher: () => void): void {
  watchers.push(watcher);
  watcher();
}

export function translated(usual: string, others?: Translations): string {
  return others?.[chosen("locale")] ?? usual;
}

export function descriptionOf(definition: Definition): string {
  const { description, description_localizations: others } = definition;
  return translated(description, others);
}
