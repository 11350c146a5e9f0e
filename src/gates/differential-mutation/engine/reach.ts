import type { GateContext } from '../../../gate.js';
import { idOf } from '../mutant.js';
import type { State } from '../source/state.js';
import { OutOfTime } from './lane.js';
import type { Pool, TestFile } from './pool.js';
import { projectsFor } from './projects.js';
import { TestBed } from './test-bed.js';

/** Tests that may have become weaker. */
export interface Doubt {
  /** A test file, or a file that tests load. Absent for every test. */
  path?: string;
  titles?: string[];
}

/** The functions that some tests of a snapshot call, as `path::name`. Nothing when the time runs out. */
export function functionsReached(
  context: GateContext,
  state: State,
  doubts: Doubt[],
  deadline: number,
): Promise<Set<string> | undefined> {
  return TestBed.open(context, state, async (bed) => {
    bed.deadline = deadline;
    await bed.prepare([], undefined, () => true);
    const numbers: number[][] = [];
    for (const project of bed.projects) {
      const own = doubts.filter(({ path }) =>
        path ? projectsFor(bed.projects, path).includes(project) : project.runner,
      );
      if (own.length) numbers.push(...(await probesFired(await bed.pools.of(project), own, bed)));
    }
    const fired = [...new Set(numbers.flat())].flatMap((number) => bed.instruments.probes[number] ?? []);
    return new Set(fired.map(({ path, name = '' }) => idOf({ path, name })));
  }).catch((error: unknown) => {
    if (error instanceof OutOfTime) return undefined;
    throw error;
  });
}

async function probesFired(pool: Pool, doubts: Doubt[], { state, instruments }: TestBed): Promise<number[][]> {
  const runs: { file: TestFile; titles?: string[] }[] = [];
  for (const { path, titles } of doubts) {
    const file = path === undefined ? undefined : pool.files.get(path);
    if (file) runs.push({ file, titles });
    else
      runs.push(
        ...(path ? await pool.related(state, path, !titles) : [...pool.files.values()]).map((each) => ({ file: each })),
      );
  }
  await pool.survey(
    runs.map(({ file }) => file),
    instruments,
  );
  const fired: number[][] = [];
  for (const { file, titles = [] } of runs) {
    const named = titles.map((title) => file.survey?.ran.filter((test) => test.includes(title)) ?? []);
    const isNarrow = named.length > 0 && named.every((tests) => tests.length);
    const narrow = isNarrow ? await pool.first.run({ file: file.name, tests: named.flat() }) : undefined;
    fired.push((narrow && !narrow.failure ? narrow : file.survey)?.probes ?? []);
  }
  return fired;
}
