import type { Change } from '../../change/change.js';
import type { Snapshot } from '../../change/snapshot.js';
import { type ProposedLayer, proposeLayers } from '../../code/imports/propose.js';
import { LANGUAGES, type LanguageId, languageOf } from '../../code/languages.js';
import { conventionalRole } from '../../code/roles.js';
import { distinct, type Project, Projects } from '../../coverage/project.js';
import { MANIFEST } from '../../policy/manifest.js';
import { readSettings, toPolicy } from '../../policy/read.js';
import type { Policy } from '../../policy/schema.js';
import { type Survey, survey } from '../../process/survey.js';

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
  const hasLayers =
    policy.architecture.layers.length > 0 && settings.placeOf(['architecture', 'layers']).file.endsWith(MANIFEST);
  const [found, surveys, layers] = await Promise.all([
    Promise.all(languages.map(({ id }) => new Projects(head, id).tested(scope))),
    survey({ change, policy }),
    hasLayers ? [] : proposeLayers(head, scope),
  ]);
  return { head, scope, policy, languages, projects: distinct(found.flat()), surveys, layers };
}
