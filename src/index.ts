export { Match, type MatchResult } from "./games/match.js";
export type { MatchOptions } from "./games/match-options.js";
