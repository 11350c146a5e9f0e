import { folderOf } from '../../../change/paths.js';
import { changedFunctions, type HeadFunction } from '../../../code/functions/changed.js';
import type { SourceFunction } from '../../../code/functions/outline.js';
import { languageOf } from '../../../code/languages.js';
import { Unreadable } from '../../../finding.js';
import { isMutable } from '../source/inputs.js';
import { Body, type Subject, subjectsOf } from '../source/subjects.js';
import type { Ground } from './ground.js';

/** A function of the head, and what it was in the base. */
export interface Pair {
  subject: Subject;
  before?: Subject;
  isChanged: boolean;
  /** Changed only in its name or its types. It is not scored, and can still lose kills. */
  isAlike?: boolean;
}

/** The head's production functions, read as they are asked for. */
export class Pairs {
  private constructor(
    private readonly ground: Ground,
    /** Those of the files that the change touches, in any language. */
    readonly touched: Pair[],
  ) {}

  static async read(ground: Ground): Promise<Pairs> {
    const { change } = ground.context;
    const paths = (await ground.production(change.files.map(({ path }) => path))).filter(languageOf);
    const { changed, unchanged, unreadable } = await changedFunctions(change, paths);
    const fault = unreadable.find(({ file }) => isMutable(file) || ground.context.options['mutation-report']);
    if (fault) throw fault;
    const matches = new Map<SourceFunction, HeadFunction>([...changed, ...unchanged].map((each) => [each.fn, each]));
    const pairOf = async (subject: Subject): Promise<Pair> => {
      const old = matches.get(subject.fn)?.before;
      const before = old && (await subjectsOf(change.base, old.path)).find(({ fn }) => fn === old.fn);
      const isChanged = subject.members.some((fn) => fn.hash !== matches.get(fn)?.before?.fn.hash);
      if (!isChanged || !before || !isMutable(subject.path)) return { subject, before, isChanged };
      const [was, is] = await Promise.all([Body.of(change.base, before), Body.of(change.head, subject)]);
      return { subject, before, isChanged, isAlike: was.behaviour === is.behaviour };
    };
    const present = [...new Set([...matches.values()].map(({ path }) => path))].sort();
    const subjects = await Promise.all(present.map((path) => subjectsOf(change.head, path)));
    return new Pairs(ground, await Promise.all(subjects.flat().map(pairOf)));
  }

  /** With `mustRead`, a file that does not parse is an error; otherwise it has no functions. */
  async in(paths: readonly string[], mustRead = false): Promise<Pair[]> {
    const { change } = this.ground.context;
    const wanted = (await this.ground.production(paths)).filter((path) => change.head.has(path) && languageOf(path));
    const lists = wanted.map(async (path): Promise<Pair[]> => {
      if (change.touches(path)) return this.touched.filter(({ subject }) => subject.path === path);
      const subjects = await subjectsOf(change.head, path).catch((error: unknown) => {
        if (mustRead || !(error instanceof Unreadable)) throw error;
        return [];
      });
      return subjects.map((subject) => ({
        subject,
        before: change.base.has(path) ? subject : undefined,
        isChanged: false,
      }));
    });
    return (await Promise.all(lists)).flat();
  }

  /** Every function that we can mutate ourselves. */
  all(): Promise<Pair[]> {
    const { head, scope } = this.ground.context.change;
    return this.in(head.under(scope).filter(isMutable));
  }

  /** Those that count for the score, by `mutation.scope`. */
  async scored(): Promise<Pair[]> {
    const { change, policy } = this.ground.context;
    const scope = change.all ? 'full' : policy.mutation.scope;
    const changed = this.touched.filter(({ isChanged, isAlike }) => isChanged && !isAlike);
    if (scope === 'changed_functions') return changed;
    const areaOf = (path: string): string => ({ changed_files: path, changed_module: folderOf(path), full: '' })[scope];
    const edited = await this.ground.production((await this.ground.edits()).map(({ path }) => path));
    const areas = new Set(edited.map(areaOf));
    return this.in(
      change.head.under(change.scope).filter((path) => scope === 'full' || areas.has(areaOf(path))),
      true,
    );
  }
}
