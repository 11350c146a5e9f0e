import type { GateContext } from '../../../gate.js';
import { idOf } from '../mutant.js';
import type { State } from '../source/state.js';
import type { Crew, TestFile } from './crew.js';
import type { Instruments } from './instrument.js';
import { OutOfTime } from './lane.js';
import { projectsFor } from './projects.js';
import { Workshop } from './workshop.js';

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
  return Workshop.open(context, state, async (workshop) => {
    workshop.deadline = deadline;
    await workshop.prepare([], undefined);
    const numbers: number[][] = [];
    for (const project of workshop.projects) {
      const own = doubts.filter(({ path }) =>
        path ? projectsFor(workshop.projects, path).includes(project) : project.runner,
      );
      if (own.length) numbers.push(...(await probesFired(await workshop.crewOf(project), own, workshop.instruments)));
    }
    const fired = [...new Set(numbers.flat())].flatMap((number) => workshop.instruments.probes[number] ?? []);
    return new Set(fired.map(({ path, name = '' }) => idOf({ path, name })));
  }).catch((error: unknown) => {
    if (error instanceof OutOfTime) return undefined;
    throw error;
  });
}

async function probesFired(crew: Crew, doubts: Doubt[], instruments: Instruments): Promise<number[][]> {
  const runs: { file: TestFile; titles?: string[] }[] = [];
  for (const { path, titles } of doubts) {
    const file = path === undefined ? undefined : crew.files.get(path);
    if (file) runs.push({ file, titles });
    else
      runs.push(
        ...(path ? await crew.related(path, !titles) : [...crew.files.values()]).map((each) => ({ file: each })),
      );
  }
  await crew.survey(
    runs.map(({ file }) => file),
    instruments,
  );
  const fired: number[][] = [];
  for (const { file, titles = [] } of runs) {
    const named = titles.map((title) => file.survey?.ran.filter((test) => test.includes(title)) ?? []);
    const isNarrow = named.length > 0 && named.every((tests) => tests.length);
    const narrow = isNarrow ? await crew.first.run({ file: file.name, tests: named.flat() }) : undefined;
    fired.push((narrow && !narrow.failure ? narrow : file.survey)?.probes ?? []);
  }
  return fired;
}
