import { nameOf } from '../../change/paths.js';
import { isHandoffIn } from './handoff.js';
import { bareSlug, type Dae, type Feature, featureAt, featuresAt } from './layout.js';

/** The base's features whose folder is none in the head, each with the one that it became. */
function departures(dae: Dae): { old: Feature; heir?: Feature }[] {
  const { base, head, files } = dae.change;
  const left = files.flatMap(({ status, basePath }) => (basePath && status !== 'modified' ? basePath : []));
  const gone = featuresAt(dae, base, left).filter(({ file }) => !featureAt(dae, head, file));
  if (!gone.length) return [];
  const paths = files.map(({ path }) => path);
  const arrived = featuresAt(dae, head, paths).filter(({ file }) => !featureAt(dae, base, file));
  const bySlug = new Map(arrived.map((feature) => [bareSlug(feature.id), feature]));
  // Git pairs any two `feature.md`, so only a slug or a handoff's name shows that they are one feature.
  return gone.map((old) => {
    const names = base.under(old.folder).flatMap((path) => (isHandoffIn(old.folder, path) ? nameOf(path) : []));
    const hasItsHandoff = ({ folder }: Feature): boolean =>
      names.some((name) => head.has(`${folder}/handoffs/${name}`));
    return { old, heir: bySlug.get(bareSlug(old.id)) ?? arrived.find(hasItsHandoff) };
  });
}

const known = new WeakMap<Dae, ReturnType<typeof departures>>();

function departuresOf(dae: Dae): ReturnType<typeof departures> {
  const found = known.get(dae) ?? departures(dae);
  known.set(dae, found);
  return found;
}

/** Where the base keeps a feature of the head. */
export function formerFolder(dae: Dae, { folder }: Feature): string {
  return departuresOf(dae).find(({ heir }) => heir?.folder === folder)?.old.folder ?? folder;
}

export function removedFeatures(dae: Dae): Feature[] {
  return departuresOf(dae).flatMap(({ old, heir }) => (heir ? [] : old));
}
