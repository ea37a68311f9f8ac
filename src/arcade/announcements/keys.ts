import type { Key } from "../../store/transaction.js";
import type { Announcements, Championship, Shift } from "./shapes.js";

export const ANNOUNCEMENTS: Key<Announcements> = { name: "announcements" };
export const CHAMPIONSHIP: Key<Championship> = { name: "champion" };
export const SHIFT: Key<Shift> = { name: "shift" };
