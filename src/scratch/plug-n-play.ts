import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pathFrom } from '../change/disk-path.js';

export const PNP_MAP = '.pnp.cjs';

// A virtual path counts the folders to go up from `.yarn`, in place of naming them.
const OUTSIDE = /(?<="packageLocation": ")(?:(\.\/\.yarn\/__virtual__\/[^/]+\/)([2-9]|\d\d)\/|(?=\.\.\/))([^"]*)/g;

/**
 * Yarn's Plug'n'Play has no `node_modules`, and finds its cache by paths from the project's folder.
 * Points the tree's copy of that map at the cache again, and returns the variables that make Node use it.
 */
export function adoptPlugNPlay(root: string, dir: string): NodeJS.ProcessEnv {
  const [map, loader] = [join(dir, PNP_MAP), join(dir, '.pnp.loader.mjs')];
  if (!existsSync(map)) return {};
  const moved = (from: string, path: string): string => `${pathFrom(join(dir, from), resolve(root, from, path))}/`;
  const relocate = (_: string, virtual: string | undefined, depth: string, path: string): string => {
    if (!virtual) return moved('', path);
    const steps = moved('.yarn', '../'.repeat(Number(depth)) + path).split('../');
    return `${virtual}${steps.length - 1}/${steps.at(-1)}`;
  };
  writeFileSync(map, readFileSync(map, 'utf8').replace(OUTSIDE, relocate));
  const flags = [`--require ${JSON.stringify(map)}`, existsSync(loader) ? `--loader ${pathToFileURL(loader)}` : ''];
  return { NODE_OPTIONS: flags.join(' ').trim() };
}
