// Where a worker thread starts.
import { processTime } from "./deadline.js";
import * as jobs from "./worker.js";

type Jobs = typeof jobs;
export type JobName = keyof Jobs;
export type Input<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type Output<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

export interface Order {
  readonly name: JobName;
  readonly input: unknown;
  /** By `processTime`. */
  readonly dueAt: number;
}

/** Gives nothing for an order that nobody waits for any more. */
export default async function fulfil({
  name,
  input,
  dueAt,
}: Order): Promise<{ output: unknown } | undefined> {
  if (processTime() >= dueAt) return undefined;
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: no bundler
  return { output: await jobs[name](input as never) };
}
