/**
 * For `vi.mock` of src/engine/random.js: the same games on every run.
 */
export async function countedSeeds(original) {
  let made = 0;
  return { ...(await original()), freshSeed: () => `${++made}` };
}
