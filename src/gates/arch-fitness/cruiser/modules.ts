import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { folderOf, isWithin, pathIn } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import type { Graph } from '../../../code/imports/graph.js';
import { walkFrom } from '../../../code/imports/places.js';
import { type Json, parseJson, stringsIn } from '../../../code/languages/javascript/imports/json.js';
import { Packages, splitSpecifier } from '../../../code/languages/javascript/imports/packages.js';
import type { ScriptEdge } from '../../../code/languages/javascript/imports.js';
import { familyOf } from '../../../code/languages.js';
import { conventionalRole } from '../../../code/roles.js';
import { deriveOr } from '../../../code/unreadable.js';
import type { Config } from './config.js';

/** The engine's shapes. Its paths are relative to the config's folder. */
export interface Module {
  source: string;
  dependencies: Dependency[];
  coreModule?: boolean;
  couldNotResolve?: boolean;
  rules?: Verdict[];
  reaches?: { asDefinedInRule: string; modules: { source: string; via: Step[] }[] }[];
}

export interface Dependency {
  module: string;
  resolved: string;
  dependencyTypes: string[];
  coreModule: boolean;
  couldNotResolve: boolean;
  dynamic: boolean;
  /** Ours, which the engine carries along. */
  edge: ScriptEdge;
  rules?: Verdict[];
  cycle?: Step[];
}

export interface Verdict {
  name: string;
  severity: 'error' | 'warn' | 'info';
}

export interface Step {
  name: string;
}

const NPM_TYPES = {
  dependencies: 'npm',
  devDependencies: 'npm-dev',
  optionalDependencies: 'npm-optional',
  peerDependencies: 'npm-peer',
};

/** Our graph as dependency-cruiser would have extracted it in `home`, with every package installed. */
export async function modulesOf(
  graph: Graph,
  home: string,
  roots: string[],
  { options = {} }: Config,
): Promise<Module[]> {
  const packages = await Packages.of(graph.snapshot);
  const local = (path: string): string => (home ? posix.relative(`/${home}`, `/${path}`) : path);
  const [excluded, included, unfollowed] = [options.exclude, options.includeOnly, options.doNotFollow].map(patternOf);
  const isKept = (source: string): boolean => !excluded?.test(source) && (included?.test(source) ?? true);
  const isSeen = ({ edge, resolved, dynamic }: Dependency): boolean =>
    isKept(resolved) &&
    (edge.kind !== 'type-only' || Boolean(options.tsPreCompilationDeps)) &&
    dynamic !== (options.exclude as Json | undefined)?.dynamic;
  const isFollowed = (path: string): boolean => familyOf(path) === graph.family && !unfollowed?.test(local(path));
  const manifestsOf = ({ from }: ScriptEdge): Json[] => {
    const around = packages.around(folderOf(from)).map(({ data }) => data);
    return options.combinedDependencies ? around : around.slice(0, 1);
  };

  const isStart = (path: string): boolean =>
    isFollowed(path) && isKept(local(path)) && conventionalRole(path) !== 'foreign';
  let level = graph.snapshot.paths.filter((path) => roots.some((root) => isWithin(root, path)) && isStart(path));
  const modules = new Map(
    level.map((path): [string, Module] => [local(path), { source: local(path), dependencies: [] }]),
  );
  while (level.length) {
    const edges = (await Promise.all(level.map((path) => graph.importsOf(path)))).flat() as ScriptEdge[];
    level = [];
    for (const dependency of edges.map((edge) => dependencyOf(edge, manifestsOf(edge), local)).filter(isSeen)) {
      const { edge, resolved, coreModule, couldNotResolve } = dependency;
      modules.get(local(edge.from))?.dependencies.push(dependency);
      if (modules.has(resolved)) continue;
      modules.set(resolved, { source: resolved, dependencies: [], coreModule, couldNotResolve });
      if (typeof edge.to !== 'string') level.push(...edge.to.filter(isFollowed));
    }
  }
  return [...modules.values()];
}

function dependencyOf(edge: ScriptEdge, manifests: Json[], local: (path: string) => string): Dependency {
  const [resolved, types] = typeof edge.to === 'string' ? outside(edge, manifests) : inside(edge, local);
  const syntax =
    edge.kind === 'type-only' && /^(import|export)$/.test(edge.form) ? ['type-only', edge.form] : [edge.form];
  const couldNotResolve = edge.to === 'unresolved';
  return {
    module: edge.specifier,
    resolved,
    dependencyTypes: couldNotResolve ? types : [...types, ...syntax],
    coreModule: types[0] === 'core',
    couldNotResolve,
    dynamic: edge.form === 'dynamic-import',
    edge,
  };
}

function patternOf(filter: unknown): RegExp | undefined {
  const patterns = stringsIn((filter as Json | undefined)?.path ?? filter);
  return patterns.length ? new RegExp(patterns.join('|')) : undefined;
}

function inside({ specifier, to }: ScriptEdge, local: (path: string) => string): [string, string[]] {
  return [local(to[0] as string), specifier.startsWith('.') ? ['local'] : ['aliased', 'local']];
}

function outside({ specifier, to }: ScriptEdge, manifests: Json[]): [string, string[]] {
  if (to === 'unresolved') return [specifier, ['unknown']];
  const bare = specifier.replace(/^node:/, '');
  if (isBuiltin(specifier) || /^(node|bun):/.test(specifier)) return [isBuiltin(bare) ? bare : specifier, ['core']];
  if (/^[.#]|:/.test(specifier)) return [specifier, ['undetermined']];
  const [name, subpath] = splitSpecifier(specifier);
  const typesOf = (wanted: string): string[] =>
    Object.entries(NPM_TYPES).flatMap(([field, type]) =>
      manifests.some((each) => (each[field] as Json)?.[wanted] !== undefined) ? type : [],
    );
  const [own, typings] = [typesOf(name), typesOf(`@types/${name}`)];
  if (!own.length && typings.length) return [`node_modules/@types/${name}/index.d.ts`, typings];
  const undeclared = manifests.length ? 'npm-no-pkg' : 'npm-unknown';
  return [`node_modules/${name}/${subpath.slice(2) || 'index.js'}`, own.length ? own : [undeclared]];
}

/** What the project's own scripts hand to dependency-cruiser, else the whole folder. */
export async function cruisedRoots(snapshot: Snapshot, home: string): Promise<string[]> {
  const manifest = pathIn(home, 'package.json');
  const { scripts } = await deriveOr(snapshot, manifest, parseJson, {});
  const commands = stringsIn(Object.values(scripts ?? {})).flatMap(
    (script) => script.match(/\b(depcruise|dependency-cruiser?) [^&|;>]*/g) ?? [],
  );
  const roots = commands
    .flatMap((command) => command.split(/[\s'"]+/).slice(1))
    .flatMap((word) => (word ? (walkFrom(home, word.replace(/(?<![^/])[^/*{]*[*{].*/, '')) ?? []) : []))
    .filter((path) => snapshot.under(path).length || (snapshot.has(path) && conventionalRole(path) === 'production'));
  return roots.length ? roots : [home];
}
