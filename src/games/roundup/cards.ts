import {
  type After,
  markup,
  spaced,
  type Text,
  text,
  type Values,
} from "../../base/text.js";
import type { Card, CardLine } from "../../engine/board.js";
import { isLost, type Splash, type State } from "./state.js";
import { ITEMS, POINTS } from "./tuning.js";

/** A sentence as it is shown, and as it is read aloud if that differs. */
interface Sentence extends CardLine {
  readonly spoken?: Text;
}

const ART = {
  opening: "o s o  R O U N D U P  <@",
  cleared: "o s o \\@/ s o s",
  lost: "o   s      @ ?      o",
} as const;

const GAP: Sentence = { says: markup("") };

const OPENING: Card = {
  art: ART.opening,
  lines: [
    { says: text("roundup.card.opening") },
    { glyphs: "@>", says: text("roundup.card.key.you") },
    { glyphs: "o s", says: text("roundup.card.key.sponsees") },
    { glyphs: "!", says: text("roundup.card.key.danger") },
    { glyphs: "p P", says: text("roundup.card.key.professors") },
    { glyphs: "u U", says: text("roundup.card.key.upperclassmen") },
    { says: text("roundup.card.fight") },
    { says: text("roundup.card.edge") },
  ],
  spoken: text("roundup.spoken.opening"),
};

export function cardFor(state: State): Card | undefined {
  if (isLost(state)) return makeCard(ART.lost, farewell(state));
  const { splash } = state;
  if (!splash) return undefined;
  if (splash.after === "opening") return OPENING;
  return makeCard(ART.cleared, [
    twoWays(splash.after),
    ...earnings(splash),
    GAP,
    ...forecast(state),
  ]);
}

function makeCard(art: string, lines: readonly Sentence[]): Card {
  const spoken = lines.map(({ says, spoken = says }) => spoken);
  return { art, lines, spoken: spaced(...spoken) };
}

function twoWays(name: After<"roundup.spoken.">, values?: Values): Sentence {
  return {
    says: text(`roundup.card.${name}`, values),
    spoken: text(`roundup.spoken.${name}`, values),
  };
}

function earnings({ points, lifeGained }: Splash): Sentence[] {
  return [
    ...(points > 0 ? [twoWays("points", { points })] : []),
    ...(lifeGained ? [{ says: text("roundup.card.life") }] : []),
  ];
}

function forecast(state: State): Sentence[] {
  const { level, lives, sponsees, enemies } = state;
  if (state.bonusRound) {
    const prize = lives < ITEMS.mostLives ? "feast" : "feast-at-cap";
    const figures = { snacks: ITEMS.snacks, points: POINTS.snack };
    return [twoWays("bonus"), twoWays(prize, figures)];
  }
  const dean = enemies.find((enemy) => enemy.kind === "dean");
  return [
    { says: text("roundup.card.level", { level, sponsees: sponsees.length }) },
    dean ? twoWays("boss", { hits: dean.health }) : twoWays("drops"),
  ];
}

function farewell({ lives, level, score, kills }: State): Sentence[] {
  const cause = lives === 0 ? "lives" : "herd";
  return [
    twoWays("over"),
    GAP,
    { says: text("roundup.card.cause", { cause }) },
    GAP,
    { says: text("roundup.card.score", { level, score }) },
    { says: text("roundup.card.kills", { kills }) },
  ];
}
