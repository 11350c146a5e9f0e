import type { Change } from '../../change/change.js';
import { folderOf, isWithin } from '../../change/paths.js';
import { filesLike, SAMPLE } from '../../code/imports/files.js';
import { languageOf } from '../../code/languages.js';
import { CannotCheck } from '../../finding.js';
import type { GateContext } from '../../gate.js';
import type { Findings } from './sides.js';

const CRUISER_CONFIG = /(^|\/)\.dependency-cruiser\.(json|[cm]?[jt]s)$/;

type Outcome = Partial<Findings> & { error?: string };

/** What dependency-cruiser's rules and jscpd find. One that cannot run leaves the other findings standing. */
export function toolFindings(context: GateContext, subjects: string[]): Promise<Outcome[]> {
  const { change, policy } = context;
  const runs = cruiserConfigs(change).map(
    async (file): Promise<Outcome> => (await import('./cruiser/cruise.js')).cruise(change, file),
  );
  if (policy.duplication && !policy.duplication.skip) {
    runs.push(
      import('./duplicates.js').then(async ({ newClones }) => ({ findings: await newClones(context, subjects) })),
    );
  }
  return Promise.all(runs.map((run) => run.catch(failure)));
}

function failure(error: unknown): Outcome {
  if (error instanceof CannotCheck) return { error: error.message };
  throw error;
}

/** One for each folder that has any, where the change bears on the scripts below it. */
function cruiserConfigs(change: Change): string[] {
  const touched = change.all ? change.subjects : change.files.map(({ path }) => path);
  const scripts = touched.filter(
    (path) =>
      (languageOf(path)?.id === 'javascript' && !CRUISER_CONFIG.test(path)) ||
      /(package|[jt]sconfig.*)\.json$/.test(path),
  );
  if (!scripts.length) return [];
  const byFolder = new Map(filesLike(change.trusted, CRUISER_CONFIG).map((file) => [folderOf(file), file]));
  return [...byFolder]
    .filter(([folder, file]) => !SAMPLE.test(file) && scripts.some((path) => isWithin(folder, path)))
    .map(([, file]) => file);
}
