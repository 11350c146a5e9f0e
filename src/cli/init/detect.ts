import type { Change } from '../../change/change.js';
import { pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { type ProposedLayer, proposeLayers } from '../../code/imports/propose.js';
import { LANGUAGES, type LanguageId, languageOf } from '../../code/languages.js';
import { conventionalRole } from '../../code/roles.js';
import { groupBy } from '../../collections.js';
import { distinct, type Project, Projects } from '../../coverage/project.js';
import { MANIFEST } from '../../policy/manifest.js';
import { readSettings, toPolicy } from '../../policy/read.js';
import type { Policy } from '../../policy/schema.js';
import { type Survey, survey } from '../../process/survey.js';

/** Below `src`, or in the singular as in `com/example`, the word may name the product's own code. */
const EXAMPLES = /^(_?example|((?!src\/)[^/]+\/){0,2}?_?examples)(?=\/)/;

/** What `init` learns about a repository. */
export interface Detection {
  head: Snapshot;
  scope: string;
  policy: Policy;
  /** The most used first. */
  languages: { id: LanguageId; files: number }[];
  /** Those that have tests, and so can give coverage. */
  projects: Project[];
  surveys: Survey[];
  /** Empty where the manifest has its own. */
  layers: ProposedLayer[];
  /** Folders of examples that hold no test, relative to the scope. Empty where the manifest has limits by path. */
  examples: string[];
}

export async function detect(change: Change): Promise<Detection> {
  const { head, scope } = change;
  const settings = await readSettings(change, head);
  const policy = toPolicy(settings.data);
  const production = head.under(scope).filter((path) => conventionalRole(path) === 'production');
  const languages = LANGUAGES.map(({ id }) => ({
    id,
    files: production.filter((path) => languageOf(path)?.id === id).length,
  }))
    .filter(({ files }) => files)
    .sort((a, b) => b.files - a.files);
  const isInManifest = (list: unknown[], ...keys: string[]): boolean =>
    list.length > 0 && settings.placeOf(keys).file.endsWith(MANIFEST);
  const hasLayers = isInManifest(policy.architecture.layers, 'architecture', 'layers');
  const hasOverrides = isInManifest(policy.quality_thresholds.overrides, 'quality_thresholds', 'overrides');
  const [found, surveys, layers] = await Promise.all([
    Promise.all(languages.map(({ id }) => new Projects(head, id).tested(scope))),
    survey({ change, policy }),
    hasLayers ? [] : proposeLayers(head, scope),
  ]);
  const projects = distinct(found.flat());
  const examples = hasOverrides || projects.length === 0 ? [] : untestedExamples(head, scope);
  return { head, scope, policy, languages, projects, surveys, layers, examples };
}

function untestedExamples(head: Snapshot, scope: string): string[] {
  const start = pathIn(scope, '').length;
  const byFolder = groupBy(head.under(scope), (path) => EXAMPLES.exec(path.slice(start))?.[0]);
  return [...byFolder].flatMap(([folder, paths]) => {
    const roles = folder ? paths.map(conventionalRole) : [];
    return folder && roles.includes('production') && !roles.includes('test') ? [folder] : [];
  });
}
