import { joined, lines, type Text, text } from "../../base/text.js";
import type { Card } from "../../engine/board.js";
import { isLost, type State } from "./state.js";
import { ITEMS } from "./tuning.js";

const ART = {
  opening: "o s o  R O U N D U P  <@",
  cleared: "o s o \\@/ s o s",
  lost: "o   s      @ ?      o",
} as const;

export function cardFor(state: State): Card | undefined {
  if (isLost(state)) return { art: ART.lost, body: farewell(state) };
  if (!state.splash) return undefined;
  const { after, points, lifeGained } = state.splash;
  const headline = text(`roundup.card.${after}`);
  if (after === "opening") return { art: ART.opening, body: headline };
  const earnings = lines(
    headline,
    points > 0 && text("roundup.card.points", { points }),
    lifeGained && text("roundup.card.life"),
  );
  return {
    art: ART.cleared,
    body: joined("\n\n", [earnings, forecast(state)]),
  };
}

function forecast({ bonusRound, level, sponsees, enemies }: State): Text {
  if (bonusRound) return text("roundup.card.bonus", { snacks: ITEMS.snacks });
  const dean = enemies.find((enemy) => enemy.kind === "dean");
  return lines(
    text("roundup.card.level", { level, sponsees: sponsees.length }),
    dean
      ? text("roundup.card.boss", { hits: dean.health })
      : text("roundup.card.drops"),
  );
}

function farewell({ lives, level, score, kills }: State): Text {
  const cause = lives === 0 ? "lives" : "herd";
  return text("roundup.card.over", { cause, level, score, kills });
}
