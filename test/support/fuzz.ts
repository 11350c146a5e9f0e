const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
const seed = Number(process.env.FUZZ_SEED ?? 1);

/** fast-check's settings: `numRuns` seeded cases, or as many as fit into FUZZ_SECONDS. */
export function runs(numRuns = 100) {
  return seconds
    ? { seed, numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: seconds * 1000 }
    : { seed, numRuns };
}
