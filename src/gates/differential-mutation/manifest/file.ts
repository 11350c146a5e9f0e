import { renameSync, writeFileSync } from 'node:fs';
import { isWithin, pathIn } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { compareText, Unreadable } from '../../../finding.js';
import { entrust } from '../../../scratch/keeper.js';
import { MANIFEST_NAME } from '../source/inputs.js';

/** Changes with the operators, and with whatever else gives an entry its meaning. */
export const RULES_HASH = 'gatehouse-1+stryker-10.3.0';

export interface Manifest {
  path: string;
  /** Written under the rules that we run by. */
  isCurrent: boolean;
  /** By `path::name`, with the path from the repository's root. Nothing about a value is known. */
  entries: Map<string, unknown>;
}

/** A manifest that is missing or past reading is an empty one. */
export async function readManifest(snapshot: Snapshot, scope: string): Promise<Manifest> {
  const path = pathIn(scope, MANIFEST_NAME);
  const text = await snapshot.readIfPresent(path).catch((error: unknown) => {
    if (!(error instanceof Unreadable)) throw error;
  });
  const { manifest_version, rules_hash, functions } = parseManifest(text ?? '');
  const entries = Object.entries(functions ?? {}).map(([id, entry]) => [pathIn(scope, id), entry] as const);
  return { path, isCurrent: manifest_version === 1 && rules_hash === RULES_HASH, entries: new Map(entries) };
}

/** Of a badly merged file, the lines that are whole. */
export function parseManifest(text: string): { manifest_version?: unknown; rules_hash?: unknown; functions?: object } {
  const whole = parsed(text);
  if (whole) return whole;
  const lines = text.split('\n').flatMap((line) => Object.entries(parsed(`{${line.trim().replace(/,$/, '')}}`) ?? {}));
  return { ...Object.fromEntries(lines), functions: Object.fromEntries(lines.filter(([key]) => key.includes('::'))) };
}

function parsed(text: string): object | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** One function a line, so that git can merge it. The file is replaced in one step. */
export function writeManifest(file: string, scope: string, entries: Map<string, unknown>): void {
  const lines = [...entries]
    .filter(([id]) => isWithin(scope, id))
    .sort(([a], [b]) => compareText(a, b))
    .map(([id, entry]) => `    ${JSON.stringify(scope ? id.slice(scope.length + 1) : id)}: ${JSON.stringify(entry)}`);
  const head = `{\n  "manifest_version": 1,\n  "rules_hash": "${RULES_HASH}",\n  "functions": {\n`;
  const draft = `${file}.${process.pid}.tmp`;
  const release = entrust(draft);
  writeFileSync(draft, `${head}${lines.join(',\n')}\n  }\n}\n`, { flag: 'wx' });
  renameSync(draft, file);
  release();
}
