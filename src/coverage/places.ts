import { posix } from 'node:path';
import type { Change } from '../change/change.js';
import { folderOf, foldersUpFrom, nameOf, pathIn } from '../change/paths.js';
import type { Section } from './section.js';

/** Turns a report's name for a file into a path of the repository: `strip` comes off its front, `folder` goes on. */
interface Anchor {
  strip: string;
  folder: string;
}

/** With `/`, composed accents and no `./`, as git has paths. */
export function normalized(name: string): string {
  const plain = /^file:/.test(name) ? name.replace(/^file:\/*/, '/').replaceAll('%20', ' ') : name;
  const path = plain.replaceAll('\\', '/').normalize();
  return /\.\/|\/\//.test(path) ? posix.normalize(path) : path;
}

function isAbsolute(path: string): boolean {
  return /^([a-z]:)?\//i.test(path);
}

/** The folders that a report's relative paths may start from, the likeliest first. */
export function homesOf(report: string, scope: string): string[] {
  if (isAbsolute(report)) return foldersUpFrom(scope);
  // Nx writes the report of `libs/a` to `coverage/libs/a`.
  const mirrored = folderOf(report)
    .replace(/(^|\/)coverage(?=\/)/, '')
    .replace(/^\//, '');
  return [...new Set([mirrored, ...foldersUpFrom(folderOf(report)), ...foldersUpFrom(scope)])];
}

/**
 * Finds the files that one report's paths stand for. Where a path can be read in several ways, the reading that
 * explains most of the report's other paths is right, so no file borrows the coverage of a namesake.
 */
export class Places {
  readonly #votes = new Map<string, number>();
  #all?: string[][];

  constructor(
    private readonly change: Change,
    private readonly homes: string[],
    private readonly sections: Section[],
    private readonly namesakes: (name: string) => string[],
  ) {}

  /** Several files are a tie. `isWanted` spares the vote when no reading leads to a file of interest. */
  filesOf(section: Section, isWanted: (path: string) => boolean): string[] {
    const rooted = spellingsOf(section).flatMap((path) => this.#resolve(path, isWanted));
    // The roots may be those of a container, in which no folder has its real name.
    const isLost = rooted.length === 0 && section.roots?.every((root) => !normalized(root).startsWith(this.#root));
    return [...new Set(isLost ? this.#resolve(normalized(section.name), isWanted) : rooted)];
  }

  get #root(): string {
    return normalized(this.change.root);
  }

  #resolve(path: string, isWanted: (path: string) => boolean): string[] {
    if (path.includes('/node_modules/')) return [];
    const here = { strip: `${this.#root}/`, folder: '' };
    const own = this.#apply(here, path);
    if (own) return [own];
    // tox and the like test an installed copy of the package.
    const installed = path.split('/site-packages/')[1];
    if (installed) return this.#resolve(installed, isWanted);
    if (path.startsWith(here.strip)) return [];
    const anchors = stripsOf(path).flatMap((strip) => this.homes.map((folder) => ({ strip, folder })));
    const hits = anchors.filter((anchor) => this.#apply(anchor, path));
    if (hits.length === 0) return this.#resolveApart(path, anchors, isWanted);
    const files = hits.map((anchor) => this.#apply(anchor, path) as string);
    if (!files.some(isWanted)) return files.slice(0, 1);
    const best = hits.reduce((a, b) => (this.#count(b) > this.#count(a) ? b : a));
    // `/ci/repo/tmp/src/a.ts` is not `src/a.ts` when `/ci/repo/` is known to be the repository.
    const isOutvoted = anchors.slice(0, anchors.indexOf(best)).some((each) => this.#count(each) >= this.#count(best));
    return isOutvoted ? [] : [this.#apply(best, path) as string];
  }

  /** For a report that lies apart from its project: the path is the end of a longer one. */
  #resolveApart(path: string, tried: Anchor[], isWanted: (path: string) => boolean): string[] {
    // A bare file name at the end of an absolute path says too little.
    for (const strip of stripsOf(path).filter((each) => !each || path.includes('/', each.length))) {
      const rest = path.slice(strip.length);
      const files = this.namesakes(nameOf(path)).filter((file) => file.endsWith(`/${rest}`));
      if (files.length === 0) continue;
      if (!files.some(isWanted)) return files.slice(0, 1);
      if (tried.some((anchor) => anchor.strip.length <= strip.length && this.#count(anchor) > 0)) return [];
      const whole = files.filter((file) => this.#explainsAll({ strip, folder: file.slice(0, -rest.length - 1) }));
      return whole.length === 1 ? whole : files;
    }
    return [];
  }

  #apply({ strip, folder }: Anchor, path: string): string | undefined {
    if (!path.startsWith(strip)) return undefined;
    const joined = pathIn(folder, path.slice(strip.length));
    const file = joined.includes('../') ? posix.normalize(joined) : joined;
    return this.change.head.has(file) ? file : undefined;
  }

  #explains(anchor: Anchor, spellings: string[]): boolean {
    return spellings.some((path) => this.#apply(anchor, path));
  }

  #explainsAll(anchor: Anchor): boolean {
    return this.#spellings.every((spellings) => this.#explains(anchor, spellings));
  }

  #count(anchor: Anchor): number {
    const key = `${anchor.strip}\0${anchor.folder}`;
    const votes = this.#votes.get(key) ?? this.#spellings.filter((each) => this.#explains(anchor, each)).length;
    this.#votes.set(key, votes);
    return votes;
  }

  get #spellings(): string[][] {
    this.#all ??= this.sections.map((section) =>
      section.roots ? [...spellingsOf(section), normalized(section.name)] : spellingsOf(section),
    );
    return this.#all;
  }
}

function spellingsOf({ name, roots = [] }: Section): string[] {
  const path = normalized(name);
  return roots.length === 0 || isAbsolute(path) ? [path] : roots.map((root) => normalized(pathIn(root, path)));
}

/** What may come off the front, shortest first. A relative path is taken whole. */
function stripsOf(path: string): string[] {
  if (!isAbsolute(path)) return [''];
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
