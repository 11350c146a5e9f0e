import { folderOf, nameOf } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { messageOf, Unreadable } from '../../../finding.js';

export interface Package {
  folder: string;
  name?: string;
  version?: string;
  /** Of every kind. */
  dependencies: string[];
  scripts: Record<string, unknown>;
  hasJestKey: boolean;
  /** All that it says about how tests run. */
  testSettings: string;
}

const NO_PACKAGE = /(^|\/)(node_modules|_*fixtures?_*|testdata|templates?)\//;

export function packagesOf(snapshot: Snapshot): Promise<Package[]> {
  const paths = snapshot.paths.filter((path) => nameOf(path) === 'package.json' && !NO_PACKAGE.test(path));
  return Promise.all(paths.map((path) => snapshot.derive(path, readPackage)));
}

export function readPackage(text: string, path: string): Package {
  try {
    const { name, version, scripts, jest, mocha, dependencies, devDependencies, peerDependencies } = JSON.parse(text);
    const names = Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies });
    const testScripts = Object.entries({ ...scripts }).filter(([script]) => script.includes('test'));
    const testSettings = JSON.stringify([jest, mocha, testScripts]);
    return {
      folder: folderOf(path),
      name,
      version,
      dependencies: names,
      scripts: { ...scripts },
      hasJestKey: Boolean(jest),
      testSettings,
    };
  } catch (error) {
    throw new Unreadable(path, `it is not a valid package.json: ${messageOf(error)}`);
  }
}

/** The packages of the repository that a package uses, directly or not. */
export function usedBy(user: Package, packages: Package[]): Package[] {
  const used = new Set([user]);
  for (const { dependencies } of used) {
    for (const each of packages) if (dependencies.includes(each.name as string)) used.add(each);
  }
  return [...used].slice(1);
}
