import { type Cell, MOVES, type Move } from "../../engine/grid.js";
import {
  type Arena,
  chase,
  isCaught,
  movePlayer,
  robotCount,
} from "./arena.js";
import { hasCover, promise, teleportRisk, waitingClears } from "./prospects.js";

/** Where a line of safe moves leads. */
export interface Plan {
  readonly first: Move;
  readonly moves: number;
  readonly arena: Arena;
}

interface Lead extends Plan {
  readonly promise: number;
}

// A wider or deeper search gains almost nothing: most traps have no way out.
const BEAM_WIDTH = 40;
const MAX_MOVES = 16;
/** Variety keeps the whole beam out of one dead end. */
const LEADS_PER_CELL = 3;
const LEADS_JUDGED = 6;

/**
 * Nearly every death is a forced teleport. So a beam search looks for a line
 * of safe moves after which waiting clears the level, or else for the one
 * after which a teleport is least risky. A cornered player has none.
 */
export function bestPlan(arena: Arena, pushing: boolean): Plan | undefined {
  let beam = narrow(extend([{ arena, moves: 0 }], pushing));
  let best: { plan: Plan; risk: number } | undefined;
  for (let depth = 1; beam.length > 0; depth++) {
    const winning = winningPlan(beam);
    if (winning) return winning;
    for (const plan of beam.slice(0, LEADS_JUDGED)) {
      const risk = teleportRisk(plan.arena);
      if (!best || risk <= best.risk) best = { plan, risk };
    }
    if (depth === MAX_MOVES) break;
    beam = narrow(extend(beam, pushing));
  }
  return best?.plan;
}

/** The one with the most robots left, since going all in pays for each. */
function winningPlan(beam: readonly Plan[]): Plan | undefined {
  return beam
    .filter(({ arena }) => robotCount(arena) === 0 || hasCover(arena))
    .sort((a, b) => robotCount(b.arena) - robotCount(a.arena))
    .find(({ arena }) => waitingClears(arena));
}

function extend(
  beam: readonly (Omit<Plan, "first"> & { first?: Move })[],
  pushing: boolean,
): Lead[] {
  const leads: Lead[] = [];
  for (const from of beam) {
    for (const move of MOVES) {
      const moved = movePlayer(from.arena, move, pushing);
      if (typeof moved === "string") continue;
      const arena = chase(moved);
      if (isCaught(arena)) continue;
      const first = from.first ?? move;
      leads.push({
        first,
        moves: from.moves + 1,
        arena,
        promise: promise(arena),
      });
    }
  }
  return leads;
}

function narrow(leads: Lead[]): Lead[] {
  const keptAt = new Map<Cell, number>();
  const kept: Lead[] = [];
  for (const lead of leads.sort((a, b) => b.promise - a.promise)) {
    const others = keptAt.get(lead.arena.player) ?? 0;
    const repeat = lead.promise === kept.at(-1)?.promise;
    if (repeat || others === LEADS_PER_CELL) continue;
    keptAt.set(lead.arena.player, others + 1);
    if (kept.push(lead) === BEAM_WIDTH) break;
  }
  return kept;
}
