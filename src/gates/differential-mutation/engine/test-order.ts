import { compareText } from '../../../finding.js';
import type { Outcome, Reach } from '../workers/protocol.js';
import type { Trial } from './batch.js';
import type { TestFile } from './pool.js';

/** Rough costs, in calls and loop turns. Unlike times, they give the same order in every run. */
const COST = { loadingFile: 50_000, declaringTest: 200, runningTest: 1000 };
const QUICK_TEST_MILLISECONDS = 25;
/** So many tests that reach a mutant have an even chance of detecting it. */
const TESTS_FOR_EVEN_CHANCE = 3;

/** The files that reach a mutant, the one most likely to detect it for its cost first. */
export function trialOf(mutant: string, files: TestFile[]): Trial {
  const steps = files.flatMap((file) => {
    const { survey } = file;
    const reach = survey?.ran.length ? survey.reach[mutant] : undefined;
    if (!survey || !reach) return [];
    return [
      {
        file,
        tests: reach.tests ?? undefined,
        hits: reach.hits,
        slowness: slownessOf(survey),
        cost: costOfKill(survey, reach),
      },
    ];
  });
  steps.sort((a, b) => a.slowness - b.slowness || a.cost - b.cost || compareText(a.file.name, b.file.name));
  return { mutant, steps, hits: steps.reduce((sum, { hits }) => sum + hits, 0), passed: [] };
}

/** Only the clock shows tests that wait for a process or a server. All quick tests count as 0. */
function slownessOf({ ran, testMilliseconds = 0 }: Outcome): number {
  return Math.max(0, Math.floor(Math.log2(testMilliseconds / ran.length / QUICK_TEST_MILLISECONDS)));
}

function costOfKill({ ran, steps }: Outcome, { tests }: Reach): number {
  const count = (tests ?? ran).length;
  const cost = COST.loadingFile + ran.length * COST.declaringTest + count * (COST.runningTest + steps / ran.length);
  return cost / (count / (count + TESTS_FOR_EVEN_CHANCE));
}
