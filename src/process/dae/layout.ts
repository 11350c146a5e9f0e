import { folderOf, isWithin, nameOf, pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { groupBy } from '../../collections.js';
import { MANIFEST, valueAt } from '../../policy/manifest.js';
import { parseYaml, type YamlFile } from '../../policy/yaml.js';
import type { Item, Project } from '../model.js';
import { parsed } from '../reading.js';
import { pathFrom } from '../written-paths.js';

/** `id` is the folder's name, and `file` its `feature.md`, which may not exist. */
export interface Feature extends Item {
  folder: string;
}

/** Where a DAE project keeps things. */
export interface Dae extends Project {
  /** As the base's manifest and the head's name them, so that moving the setting hides no feature. */
  featureRoots: string[];
  /** The root and the manifest's `repos`. */
  folders: string[];
  roadmap: string;
}

/** Nothing for a broken one, which the policy reports. */
export function readManifest(snapshot: Snapshot, root: string): Promise<YamlFile | undefined> {
  return parsed(snapshot, pathIn(root, MANIFEST), parseYaml);
}

/** A path that the manifest gives, unless it leaves the repository. */
export function resolvePath(root: string, value: unknown): string | undefined {
  if (typeof value !== 'string' || /^([/\\~]|\w+:)/.test(value.trim())) return undefined;
  const path = pathFrom(root, value.trim());
  return isWithin('..', path) ? undefined : path;
}

export const FEATURE_ROOT_KEYS = [['features_root'], ['paths', 'features']];

export async function layoutOf(project: Project): Promise<Dae> {
  const { change, root } = project;
  const manifests = await Promise.all([change.trusted, change.head].map((each) => readManifest(each, root)));
  const present = manifests.filter((each) => each !== undefined).map(({ data }) => data);
  const featureRoots = (present.length ? present : [{}]).map((data) => {
    const written = FEATURE_ROOT_KEYS.map((keys) => resolvePath(root, valueAt(data, keys)));
    return written.find((path) => path !== undefined) ?? pathIn(root, 'features');
  });
  const repos = present.flatMap((data) => [valueAt(data, ['repos'])].flat());
  const roadmap = resolvePath(root, valueAt(present.at(-1), ['roadmap', 'ref']));
  return {
    ...project,
    featureRoots: [...new Set(featureRoots)],
    folders: [root, ...repos.flatMap((repo) => resolvePath(root, valueAt(repo, ['path'])) ?? [])],
    roadmap: roadmap?.endsWith('.md') ? roadmap : pathIn(root, '.engineer/roadmap.md'),
  };
}

/** The feature whose folder holds the path. `features/steps/` and the like are none. */
export function featureAt({ featureRoots }: Dae, snapshot: Snapshot, path: string): Feature | undefined {
  for (const root of featureRoots) {
    const start = root ? root.length + 1 : 0;
    const end = isWithin(root, path) ? path.indexOf('/', start) : -1;
    if (end < 0) continue;
    const [id, folder] = [path.slice(start, end), path.slice(0, end)];
    const file = `${folder}/feature.md`;
    const isFeature = snapshot.has(file) || (/^\d+-/.test(id) && snapshot.under(folder).some(isMarkdown));
    if (isFeature) return { id, folder, file };
  }
  return undefined;
}

/** The features that hold any of the paths, sorted. */
export function featuresAt(dae: Dae, snapshot: Snapshot, paths: readonly string[]): Feature[] {
  const found = new Map<string, Feature>();
  let last: Feature | undefined;
  for (const path of paths) {
    if (last && path.startsWith(last.folder) && path[last.folder.length] === '/') continue;
    last = featureAt(dae, snapshot, path);
    if (last) found.set(last.folder, last);
  }
  return [...found.keys()].sort().map((folder) => found.get(folder) as Feature);
}

const listings = new WeakMap<Snapshot, Feature[]>();

export function allFeatures(dae: Dae, snapshot: Snapshot): Feature[] {
  const features =
    listings.get(snapshot) ?? dae.featureRoots.flatMap((root) => featuresAt(dae, snapshot, snapshot.under(root)));
  listings.set(snapshot, features);
  return features;
}

export function isMarkdown(path: string): boolean {
  return /\.md$/i.test(path);
}

/** Those of a folder below the root that the change touches, or under `--all` every one. */
export function projectDocuments({ change, root }: Dae, snapshot: Snapshot, folder: string): string[] {
  return documentsIn(snapshot, pathIn(root, folder)).filter((path) => change.all || change.touches(path));
}

/** The Markdown files directly in a folder, less those that describe the folder. */
export function documentsIn(snapshot: Snapshot, folder: string): string[] {
  return snapshot
    .under(folder)
    .filter((path) => isMarkdown(path) && folderOf(path) === folder && !/^(readme|_?template)\./i.test(nameOf(path)));
}

/** A folder's name or a reference, without its number. */
export function bareSlug(name: string): string {
  return name.replace(/^\d+-/, '');
}

export function numberOf({ id }: Feature): number | undefined {
  return /^\d+-/.test(id) ? Number.parseInt(id, 10) : undefined;
}

/** A reference without the folders and the file that it may be written with. */
export function nameIn(reference: string): string {
  return nameOf(reference.replace(/\/(feature\.md)?$/, '')).replace(/^0+(?=\d+$)/, '');
}

/** What `nameIn` gives for the references to a feature: `007-login`, `login` and `007`. */
export function namesOf(feature: Feature): string[] {
  return [...new Set([feature.id, bareSlug(feature.id), String(numberOf(feature) ?? feature.id)])];
}

const indexes = new WeakMap<Feature[], Map<string, { feature: Feature }[]>>();

/** The features that a reference may mean. */
export function resolveFeature(features: Feature[], reference: string): Feature[] {
  const index =
    indexes.get(features) ??
    groupBy(
      features.flatMap((feature) => namesOf(feature).map((name) => ({ name, feature }))),
      ({ name }) => name,
    );
  indexes.set(features, index);
  const name = nameIn(reference);
  const found = (index.get(name) ?? []).map(({ feature }) => feature);
  const exact = found.filter(({ id }) => id === name);
  return exact.length ? exact : found;
}
