import { count } from "../../base/strings.js";
import type { Card } from "../../engine/board.js";
import { BORDER } from "./quad.js";
import { isLost, type Splash, type State } from "./state.js";
import { ITEMS, QUAD } from "./tuning.js";

const TITLE_ART: string = "o s o  R O U N D U P  <@";

const OPENING: readonly string[] = [
  "Keep your sponsees on the",
  "quad until time runs out.",
  " @>   you, and your aim  ",
  " o s  sponsees: they come",
  "      to you when near   ",
  " !    one near the edge  ",
  " p P  professors scare   ",
  " u U  upperclassmen lure ",
  "Shoot p and u, or ram them",
  "Off the edge costs a life.",
];

const HEADLINES: Readonly<Record<Splash["after"], string>> = {
  opening: "",
  clock: "LEVEL CLEARED!",
  dean: "THE DEAN RETREATS!",
  snacks: "SNACK TIME IS OVER.",
  sweep: "EVERY SNACK EATEN!",
};

export function cardFor(state: State): Card | undefined {
  if (isLost(state))
    return makeCard("o   s      @ ?      o", endingLines(state));
  if (!state.splash) return undefined;
  if (state.splash.after === "opening") return makeCard(TITLE_ART, OPENING);
  const lines = [...earnings(state.splash), "", ...forecast(state)];
  return makeCard("o s o \\@/ s o s", lines);
}

function earnings({ after, points, lifeGained }: Splash): string[] {
  return [
    HEADLINES[after],
    ...(points > 0 ? [`Herd bonus: +${points}.`] : []),
    ...(lifeGained ? ["You gain a life."] : []),
  ];
}

function forecast(state: State): string[] {
  if (state.bonusRound) {
    return [
      "BONUS ROUND:",
      "no enemies, safe edges.",
      `Take all ${ITEMS.snacks} snacks ($)`,
      "for an extra life.",
    ];
  }
  const herd = count(state.sponsees.length, "sponsee");
  const next = `Level ${state.level}: ${herd}.`;
  const dean = state.enemies.find((enemy) => enemy.kind === "dean");
  if (!dean) return [next, "Enemies may drop", "a life (+) or a gun (G)."];
  return [
    next,
    "THE DEAN (D) IS COMING!",
    `Hit him ${dean.health} times,`,
    "or outlast him.",
  ];
}

function endingLines(state: State): string[] {
  return [
    "ORIENTATION IS OVER.",
    "",
    state.lives === 0 ? "You ran out of lives." : "Your whole herd is gone.",
    "",
    `Level ${state.level}, score ${state.score}.`,
    `Enemies seen off: ${state.kills}.`,
  ];
}

function makeCard(art: string, lines: readonly string[]): Card {
  const body = [art, "", ...lines];
  const above = Math.floor((QUAD.height - body.length) / 2);
  const rows = Array.from({ length: QUAD.height }, (_, row) => {
    const text = body[row - above] ?? "";
    const indent = Math.floor((QUAD.width - text.length) / 2);
    return `|${(" ".repeat(indent) + text).padEnd(QUAD.width)}|`;
  });
  const spoken = lines.join(" ").replace(/\s+/g, " ");
  return { rows: [BORDER.top, ...rows, BORDER.bottom], spoken };
}
