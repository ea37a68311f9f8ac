import { count } from "../../base/strings.js";
import type { GameEvent } from "../../engine/game.js";
import { COMPASS, type Point } from "../../engine/grid.js";
import { margin, nearestEdge } from "./geometry.js";
import {
  isLost,
  type Loss,
  type Press,
  SOUNDS,
  type Sound,
  type State,
} from "./state.js";
import { CLOCK, ITEMS, POINTS, RANGE } from "./tuning.js";

const MOST_SOUNDS: number = 3;

const CAPTIONS: Readonly<Record<Sound, string>> = {
  lost: "😱 Nooo!",
  "dean-hit": "💢 THWACK! The Dean reels.",
  health: `✨ Ding! One more life, up to ${ITEMS.mostLives}.`,
  gun: `✨ Ding! The gun fires by itself for ${ITEMS.gunPresses} moves.`,
  snack: `✨ Ding! A snack, +${POINTS.snack}.`,
  kill: "💥 POW! Enemy down.",
  ram: "🥊 BONK! Enemy flattened.",
  teleport: "🌀 Fwoosh!",
  leading: '🎉 "Party off campus!" Stop the U.',
  knock: "💨 Oof! Your shot shoved a sponsee.",
  "enemy-left": "👋 Bye! An enemy left.",
  shot: "🔫 pew!",
  bounce: "🏀 boing! Sponsees bump.",
};

const CAUSES: Readonly<Record<Loss["cause"], string>> = {
  professor: "A professor scared a sponsee",
  upperclassman: "An upperclassman led a sponsee",
  dean: "The Dean scared a sponsee",
  wandering: "A sponsee strayed",
};

/** Sound effects, or music on a quiet turn, then any warnings. */
export function captions(press: Press): GameEvent[] {
  const { state, sounds } = press;
  // Bumps are constant in a herd, and would crowd out the real news.
  if (sounds.size > 1 || state.clock === 0) sounds.delete("bounce");
  const heard = SOUNDS.filter((sound) => sounds.has(sound))
    .slice(0, MOST_SOUNDS)
    .map((kind) => caption(kind, state));
  const events = heard.length > 0 ? heard : [music(press)];
  if (isLost(state) || state.clock === 0 || press.deanFell) return events;
  if (state.clock <= CLOCK.warning)
    events.push({ kind: "tick", text: "⏰ tick" });
  return [...events, ...edgeWarning(state)];
}

export function isInDanger(state: State, sponsee: Point): boolean {
  return !state.bonusRound && margin(sponsee) < RANGE.danger;
}

export function ending(state: State): string | undefined {
  if (!isLost(state)) return undefined;
  const [loss] = state.losses;
  const why =
    state.lives === 0 ? "No lives are left." : "No sponsees are left.";
  return loss ? `${describeLoss(loss)}. ${why}` : why;
}

function describeLoss(loss: Loss): string {
  return `${CAUSES[loss.cause]} off the ${COMPASS[nearestEdge(loss)]} edge`;
}

function caption(kind: Sound, state: State): GameEvent {
  const [loss, ...others] = state.losses;
  if (kind !== "lost" || !loss) return { kind, text: CAPTIONS[kind] };
  const cost =
    others.length > 0
      ? `Each of the ${state.losses.length} lost costs a life.`
      : "It costs a life.";
  const story = isLost(state) ? "" : ` ${describeLoss(loss)} (X). ${cost}`;
  return { kind, text: CAPTIONS.lost + story, alarming: true };
}

function music({ state, rules }: Press): GameEvent {
  let tune = rules.boss ? "The Dean Approaches" : "Orientation March";
  if (state.bonusRound) tune = "Snack Time Shuffle";
  return { kind: "music", text: `♪ ${tune}` };
}

function edgeWarning(state: State): GameEvent[] {
  const strays = state.sponsees.filter((each) => isInDanger(state, each));
  if (strays.length === 0) return [];
  const edges = new Set(strays.map((stray) => COMPASS[nearestEdge(stray)]));
  const where = edges.size > 1 ? "edges" : `${[...edges]} edge`;
  const who = count(strays.length, "sponsee");
  const cure = state.teleports > 0 ? ", or teleport" : "";
  const text =
    `⚠️ ${who} near the ${where} (!). ` +
    `Stand a few cells inward of them${cure}.`;
  return [{ kind: "danger", text }];
}
