import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import recommended from '../../../../node_modules/dependency-cruiser/configs/recommended.cjs';
import merge from '../../../../node_modules/dependency-cruiser/src/config-utl/extract-depcruise-config/merge-configs.mjs';
import assertValid from '../../../../node_modules/dependency-cruiser/src/main/rule-set/assert-validity.mjs';
import normalize from '../../../../node_modules/dependency-cruiser/src/main/rule-set/normalize.mjs';
import { folderOf, foldersUpFrom, nameOf, pathIn } from '../../../change/paths.js';
import { Snapshot } from '../../../change/snapshot.js';
import { targetsOf } from '../../../code/imports/edge.js';
import { importsOf } from '../../../code/imports/graph.js';
import { walkFrom } from '../../../code/imports/places.js';
import { parseJson, stringsIn } from '../../../code/languages/javascript/imports/json.js';
import { messageOf, Unreadable } from '../../../finding.js';

export interface CruiserRule {
  name: string;
  severity?: 'error' | 'warn' | 'info';
  comment?: string;
  scope?: string;
  to?: Record<string, unknown>;
}

type Filter = string | string[] | { path?: string | string[]; dynamic?: boolean };

export interface Config {
  extends?: string | string[];
  forbidden?: CruiserRule[];
  allowed?: CruiserRule[];
  required?: CruiserRule[];
  options?: { exclude?: Filter; includeOnly?: Filter; doNotFollow?: Filter; [key: string]: unknown };
}

const PRESET = /^dependency-cruiser\/configs\/recommended(-strict|-warn-only)?(\.c?js)?$/;
const ENDINGS = ['', '.js', '.json', '.cjs', '.mjs', '.ts', '.cts', '.mts'];
const LOAD_MILLISECONDS = 30_000;
const LOADER = `
const [from, name, output] = process.argv.slice(1);
const file = require('node:module').createRequire(from).resolve(name);
(file.endsWith('.json') ? Promise.resolve({ default: require(file) }) : import(require('node:url').pathToFileURL(file)))
  .then(async (loaded) => require('node:fs').writeFileSync(output, JSON.stringify((await loaded.default) ?? {})));`;

/** With all that it extends, validated and normalised by dependency-cruiser's own code. */
export async function readConfig(snapshot: Snapshot, file: string): Promise<Config> {
  const config = await extended(snapshot, await load(snapshot, file), [file]);
  try {
    assertValid(config);
  } catch (error) {
    throw new Unreadable(file, `dependency-cruiser refuses it: ${messageOf(error).trim()}`);
  }
  return normalize(config);
}

/** `chain` holds the files that led here, the nearest first. */
async function extended(snapshot: Snapshot, { extends: parents, ...own }: Config, chain: string[]): Promise<Config> {
  let config: Config = own;
  for (const name of stringsIn(parents)) config = merge(config, await parentOf(snapshot, name, chain));
  return config;
}

async function parentOf(snapshot: Snapshot, name: string, chain: string[]): Promise<Config> {
  const [heir = ''] = chain;
  const [isPreset, variant] = PRESET.exec(name) ?? [];
  const severity = variant && { severity: variant === '-strict' ? 'error' : 'warn' };
  if (isPreset)
    return { ...recommended, forbidden: recommended.forbidden.map((rule) => ({ ...rule, ...severity })) } as Config;
  const isInstalled = !name.startsWith('.');
  const file = isInstalled
    ? pathIn(folderOf(heir), `node_modules/${name}`)
    : ENDINGS.map((ending) => walkFrom(folderOf(heir), name + ending)).find((path) => path && snapshot.has(path));
  if (!file || chain.includes(file))
    throw new Unreadable(heir, `it extends ${name}, which ${file ? 'extends it' : 'is not in the repository'}`);
  const config = isInstalled ? await execute(snapshot, chain.at(-1) as string, name) : await load(snapshot, file);
  return extended(snapshot, config, [file, ...chain]);
}

async function load(snapshot: Snapshot, file: string): Promise<Config> {
  if (!/\.[cm]?[jt]s$/.test(file)) return snapshot.derive(file, parseJson);
  return execute(await neededBy(snapshot, file), file, `./${nameOf(file)}`);
}

/** A script that loads only other scripts needs no more on disk. One that may look around gets the whole tree. */
async function neededBy(snapshot: Snapshot, file: string): Promise<Snapshot> {
  const files = new Set([file]);
  for (const each of files) {
    for (const edge of await importsOf(snapshot, each)) {
      if (edge.kind === 'type-only' || /^(node:)?(path|url)$/.test(edge.specifier)) continue;
      if (!edge.specifier.startsWith('.')) return snapshot;
      for (const target of targetsOf(edge)) files.add(target);
    }
    for (const folder of foldersUpFrom(folderOf(each))) files.add(pathIn(folder, 'package.json'));
  }
  return new Snapshot(snapshot.store, new Map([...snapshot.entries].filter(([path]) => files.has(path))));
}

/** Runs the base's script in a process that holds no token. */
async function execute(snapshot: Snapshot, from: string, name: string): Promise<Config> {
  const { withTree } = await import('../../../scratch/tree.js');
  const { runChild } = await import('../../../scratch/child.js');
  return withTree(snapshot, async ({ dir, aside, env }) => {
    const output = join(aside, 'config.json');
    const options = { cwd: join(dir, folderOf(from)), env, timeout: LOAD_MILLISECONDS };
    const { status, stderr } = await runChild(process.execPath, ['-e', LOADER, join(dir, from), name, output], options);
    if (status === 0) return JSON.parse(readFileSync(output, 'utf8'));
    const cause = /^\w*Error\b.*/m.exec(stderr)?.[0].replaceAll(dir, '.') ?? 'it did not finish';
    throw new Unreadable(
      from,
      `loading ${name} failed (${cause}). Mend it, or install what it loads in an earlier step`,
    );
  });
}
