import type { Change } from '../../change/change.js';
import { isWithin, pathIn } from '../../change/paths.js';
import { orUnreadable } from '../../code/unreadable.js';
import { manifestRoot, valueAt } from '../../policy/manifest.js';
import { readSpec, type Scenario, type Spec } from '../gherkin/spec.js';
import { bothNames } from '../history.js';
import type { Context } from '../model.js';
import { parsed } from '../reading.js';
import { scenarioOf, stepOf } from './ir.js';
import { type ImpactMap, isMapped, readImpactMap } from './ir-impact-map.js';
import { allFeatures, layoutOf, readManifest } from './layout.js';

interface Affected {
  spec: string;
  line: number;
  scenario: string;
}

/** `why` says what kept the list from being shorter. */
export type Impact = { scenarios: Affected[] } | { scenarios: 'ALL'; why: string };

const PROSE = /\.(md|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|CODEOWNERS)(\.txt)?$/i;

export function isSpec(path: string): boolean {
  return /(^|[/.])spec\.md$/i.test(path);
}

/** Whether the base has the same scenario, with the same background. */
export function isUnchanged(scenario: Scenario, spec: Spec, base: Spec | undefined): boolean {
  const whole = ({ background }: Spec, each: Scenario): string =>
    JSON.stringify([background.map(stepOf), scenarioOf(each)]);
  return (
    base?.scenarios.some((old) => old.name === scenario.name && whole(base, old) === whole(spec, scenario)) === true
  );
}

/** Nothing where the base has no such spec, or a broken one. */
export function baseSpec(change: Change, path: string): Promise<Spec | undefined> {
  return parsed(change.base, change.basePath(path) ?? '', readSpec);
}

export async function impactOf(context: Context): Promise<Impact> {
  const found = await orUnreadable(select(context));
  if (Array.isArray(found)) return { scenarios: found };
  return { scenarios: 'ALL', why: typeof found === 'string' ? found : found.message };
}

/** The scenarios, or the reason why all of them must run. */
async function select({ change, policy }: Context): Promise<Affected[] | string> {
  const root = manifestRoot(change, change.trusted) ?? manifestRoot(change, change.head) ?? change.scope;
  const [dae, manifest] = await Promise.all([layoutOf({ change, policy, root }), readManifest(change.trusted, root)]);
  if (change.all) return 'the whole tree is judged';
  if (['off', false].includes(valueAt(manifest?.data, ['acceptance', 'impact_analysis']) as string)) {
    return 'the manifest turns acceptance.impact_analysis off';
  }
  const features = await Promise.all(
    allFeatures(dae, change.head).map(async ({ folder }) => ({
      specs: change.head.under(folder).filter(isSpec),
      map: await readImpactMap(change, `${folder}/.build/impact-map.json`),
    })),
  );
  if (!features.some(({ map }) => map)) return 'no feature has a .build/impact-map.json';
  const paths = bothNames(change.everyFile);
  const namesFor = (map: ImpactMap | undefined, path: string): string[] | undefined =>
    map?.files.get(root && isWithin(root, path) ? path.slice(root.length + 1) : path) ?? map?.files.get(path);
  const code = paths.filter((path) => !PROSE.test(path) && !isWithin(pathIn(root, '.engineer'), path));
  const unmapped = code.find((path) => !features.some(({ map }) => namesFor(map, path)));
  if (unmapped !== undefined) return `no impact map names ${unmapped}`;
  const lists = features.flatMap(({ specs, map }) => {
    const reached = new Set(paths.flatMap((path) => namesFor(map, path) ?? []));
    return specs.map(async (path) => {
      const [spec, base] = await Promise.all([change.head.derive(path, readSpec), baseSpec(change, path)]);
      // What a scenario runs is unknown where no map was built from it.
      const isAffected = (scenario: Scenario): boolean =>
        reached.has(scenario.name) ||
        !isUnchanged(scenario, spec, base) ||
        (map ? !isMapped(map, scenarioOf(scenario)) : code.length > 0);
      return spec.scenarios.filter(isAffected).map(({ name, line }) => ({ spec: path, line, scenario: name }));
    });
  });
  return (await Promise.all(lists)).flat();
}
