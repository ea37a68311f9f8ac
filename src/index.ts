export { Match, type MatchResult } from "./match.js";
export type { MatchOptions } from "./match-options.js";
