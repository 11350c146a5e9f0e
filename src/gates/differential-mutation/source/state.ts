import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../../../change/git.js';
import { folderOf, nameOf } from '../../../change/paths.js';
import { LINK, type Snapshot } from '../../../change/snapshot.js';
import { diskId } from '../../../change/store.js';
import { hashOf } from '../../../code/functions/outline.js';
import { addTo } from '../../../collections.js';
import type { Policy } from '../../../policy/schema.js';
import { safeEnvironment } from '../../../scratch/child.js';
import { type Piece, piecesOf } from './digests.js';
import { type Bearing, isTestCode } from './inputs.js';
import { packagesOf } from './packages.js';
import { fileCode, functionCode, type Witness } from './witness.js';

const LOCKFILE = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$/;
/** Only whether these are set counts: a hash of a weak secret could be searched, and each machine has its own paths. */
const UNREAD = /SECRET|TOKEN|PASS|KEY|CREDENTIAL|AUTH|URL|URI|DSN|^(PATH|HOME|USER|TMPDIR|TEMP|TMP)$/i;

/** Digests of what verdicts depend on in one snapshot. A verdict holds while its digest is the same. */
export class State {
  readonly scripts: string[];
  readonly #byCode = new Map<string, string[]>();
  readonly #byStem = new Map<string, string[]>();
  readonly #digests = new Map<Piece, string>();
  readonly #environment = safeEnvironment();
  #shared?: Promise<string>;
  #whole?: Promise<string>;

  constructor(
    readonly snapshot: Snapshot,
    private readonly settings: Policy['mutation'],
    private readonly bearingOf: (path: string) => Bearing,
  ) {
    this.scripts = snapshot.paths.filter((path) => this.#isScript(path));
    for (const path of this.scripts) {
      addTo(this.#byCode, fileCode(path), path);
      addTo(this.#byStem, stemOf(path), path);
    }
  }

  /** For what a test detected. */
  async of(witness: Witness): Promise<string> {
    const files = [...witness.files].flatMap(([code, names]) =>
      (this.#byCode.get(code) ?? []).map((path) => this.#ofFile(path, names)),
    );
    const tests = witness.hasEveryTest ? this.scripts.filter(isTestCode).map((path) => this.#ofFile(path, null)) : [];
    this.#shared ??= this.#ofSharedFiles();
    return hashOf((await Promise.all([this.#shared, ...files, ...tests])).sort());
  }

  /** For what no test detected, since any change could make one do so. */
  whole(): Promise<string> {
    this.#shared ??= this.#ofSharedFiles();
    this.#whole ??= Promise.all([this.#shared, ...this.scripts.map((path) => this.#ofFile(path, null))]).then(hashOf);
    return this.#whole;
  }

  /** Of the bytes of every file that matters. Nothing is parsed. */
  async exact(): Promise<string> {
    const paths = this.snapshot.paths.filter((path) => this.bearingOf(path) !== 'inert');
    return hashOf([...paths, ...(await contentIds(this.snapshot, paths))]);
  }

  #isScript(path: string): boolean {
    return this.bearingOf(path) === 'script' && this.snapshot.entries.get(path)?.mode !== LINK;
  }

  async #ofFile(path: string, names: Set<string> | null): Promise<string> {
    const { top, functions } = await piecesOf(this.snapshot, path);
    const counted = names ? functions.filter(({ name }) => names.has(functionCode(name))) : functions;
    // A new file of the same name may take this one's place.
    const rivals = this.#byStem.get(stemOf(path)) as string[];
    return hashOf([path, ...rivals, ...[top, ...counted].map((piece) => this.#ofPiece(piece))]);
  }

  #ofPiece(piece: Piece): string {
    const known = this.#digests.get(piece);
    if (known) return known;
    const { digest, strings, variables, listsFiles } = piece;
    const named = listsFiles ? this.scripts : strings.flatMap((text) => this.#byStem.get(stemOf(text)) ?? []);
    const result = hashOf([digest, ...named, ...variables.map((name) => this.#ofVariable(name))]);
    this.#digests.set(piece, result);
    return result;
  }

  #ofVariable(name: string): string {
    const value = this.#environment[name];
    return value === undefined ? '' : `=${UNREAD.test(name) ? '' : value}`;
  }

  async #ofSharedFiles(): Promise<string> {
    const { snapshot, settings } = this;
    const paths = snapshot.paths.filter((path) => this.bearingOf(path) !== 'inert' && !this.#isScript(path));
    const ids = await contentIds(snapshot, paths);
    return hashOf([
      ...paths.map((path, index) => `${ids[index]} ${path}`),
      ...settings.env.map((name) => name + this.#ofVariable(name)),
      settings.command ?? '',
      ...(paths.some((path) => LOCKFILE.test(path)) ? [] : await installedVersions(snapshot)),
    ]);
  }
}

/** What an import of the file ends with. */
function stemOf(path: string): string {
  const [stem = ''] = nameOf(path).split('.');
  return stem === 'index' ? nameOf(folderOf(path)) : stem;
}

/** git's own ids, also for files that are not committed yet. A link is known by its target. */
async function contentIds({ entries, store }: Snapshot, paths: string[]): Promise<string[]> {
  const onDisk = paths.filter((path) => entries.get(path)?.id === diskId(path) && entries.get(path)?.mode !== LINK);
  const input = onDisk.map((path) => `"${path.replace(/["\\]/g, '\\$&').replace(/\n/g, '\\n')}"\n`).join('');
  const lines = input ? (await git(store.root, ['hash-object', '--stdin-paths'], { input })).split('\n') : [];
  const computed = new Map(onDisk.map((path, index) => [path, lines[index]]));
  const idOf = async (path: string): Promise<string> => {
    const { id = '', mode } = entries.get(path) ?? {};
    return mode === LINK ? String(await store.bytes(id)) : (computed.get(path) ?? id);
  };
  return Promise.all(paths.map(idOf));
}

/** With no lockfile, only the installed packages say which versions the tests get. */
async function installedVersions(snapshot: Snapshot): Promise<string[]> {
  const versionIn = (folder: string, name: string): string => {
    try {
      return JSON.parse(readFileSync(join(snapshot.store.root, folder, 'node_modules', name, 'package.json'), 'utf8'))
        .version;
    } catch {
      return folder && versionIn(folderOf(folder), name);
    }
  };
  const packages = await packagesOf(snapshot);
  return packages.flatMap(({ folder, dependencies }) => dependencies.map((name) => versionIn(folder, name)));
}
