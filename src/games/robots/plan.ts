import { MOVES, type Move } from "../../engine/grid.js";
import {
  type Arena,
  chase,
  isCaught,
  movePlayer,
  robotCount,
} from "./arena.js";

/** Where a line of safe moves leads. */
export interface Plan {
  readonly first: Move;
  readonly moves: number;
  readonly arena: Arena;
}

interface Lead extends Plan {
  /** Lower is better. */
  readonly cost: number;
}

const BEAM_WIDTH: number = 12;
const MAX_MOVES: number = 20;
const FAST_WEIGHT: number = 2;

/**
 * Nearly every death is a forced teleport, and its risk grows with the
 * robots left. So a beam search looks for the line of safe moves that
 * leaves the fewest. None is found when the player is cornered already.
 */
export function bestPlan(arena: Arena, pushing: boolean): Plan | undefined {
  let beam = extend(arena, undefined, pushing);
  let best: Lead | undefined;
  for (let depth = 1; beam.length > 0; depth++) {
    beam = narrow(beam);
    const [leader] = beam;
    if (leader && robotCount(leader.arena) === 0) return leader;
    if (leader && (!best || leader.cost <= best.cost)) best = leader;
    if (depth === MAX_MOVES) break;
    beam = beam.flatMap((lead) => extend(lead.arena, lead, pushing));
  }
  return best;
}

function extend(from: Arena, lead: Lead | undefined, pushing: boolean): Lead[] {
  const leads: Lead[] = [];
  for (const move of MOVES) {
    const moved = movePlayer(from, move, pushing);
    if (typeof moved === "string") continue;
    const arena = chase(moved);
    if (isCaught(arena)) continue;
    leads.push({
      first: lead?.first ?? move,
      moves: (lead?.moves ?? 0) + 1,
      arena,
      cost: arena.slow.length + arena.fast.length * FAST_WEIGHT,
    });
  }
  return leads;
}

/** One lead a cell: variety keeps the beam out of a shared dead end. */
function narrow(leads: Lead[]): Lead[] {
  const taken = new Set<number>();
  const kept: Lead[] = [];
  for (const lead of leads.sort((a, b) => a.cost - b.cost)) {
    if (taken.has(lead.arena.player)) continue;
    taken.add(lead.arena.player);
    if (kept.push(lead) === BEAM_WIDTH) break;
  }
  return kept;
}
