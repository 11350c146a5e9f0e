import type { Node, SourceLocation } from '@babel/types';
import type { Snapshot } from '../../../change/snapshot.js';
import { hashOf, isAnonymous, type SourceFunction } from '../../../code/functions/outline.js';
import { functionsOf } from '../../../code/functions/read.js';
import { eachChild, parseScript } from '../../../code/syntax/babel.js';
import { describer, type Mutant, type Place, type Verdict } from '../mutant.js';
import { behaviourOf } from './behaviour.js';

/** What is mutated and scored as one: a function, with the anonymous functions inside it. */
export interface Subject {
  path: string;
  /** Unique in the file. */
  name: string;
  fn: SourceFunction;
  /** `fn`, and the anonymous functions. */
  members: SourceFunction[];
}

export function subjectsOf(snapshot: Snapshot, path: string): Promise<Subject[]> {
  return snapshot.once(subjectsOf, path, async () => {
    const owners = new Map<SourceFunction | undefined, Subject>();
    const counts = new Map<string, number>();
    for (const fn of await functionsOf(snapshot, path)) {
      let owner = isAnonymous(fn) ? owners.get(fn.parent) : undefined;
      if (!owner) {
        const count = (counts.get(fn.name) ?? 0) + 1;
        counts.set(fn.name, count);
        owner = { path, name: count > 1 ? `${fn.name}#${count}` : fn.name, fn, members: [] };
      }
      owner.members.push(fn);
      owners.set(fn, owner);
    }
    return [...new Set(owners.values())];
  });
}

/** A formatter adds and removes these. */
const LAYOUT = new Set(['EmptyStatement', 'JSXText']);

/** The syntax of a subject. A mutant is known by the number of its node, which no reformatting alters. */
export class Body {
  readonly hash: string;

  private constructor(
    subject: Subject,
    private readonly nodes: Node[],
    private readonly text: string,
  ) {
    this.hash = hashOf([...subject.members.map(({ hash }) => hash), String(nodes.length)]);
  }

  static async of(snapshot: Snapshot, subject: Subject): Promise<Body> {
    const { path } = subject;
    const nodes = await snapshot.once(Body, path, async () =>
      nodesBySubject((await snapshot.derive(path, parseScript)).program, await subjectsOf(snapshot, path)),
    );
    return new Body(subject, nodes.get(subject) ?? [], await snapshot.read(path));
  }

  /** The same for another name or other types. */
  get behaviour(): string {
    return behaviourOf({ ...this.nodes[0], id: undefined, key: undefined });
  }

  /** Makes a function that gives the key of a mutant at a place, or nothing where the place is not in the subject. */
  keyer(): (place: Place, mutator: string) => string | undefined {
    const spot = ({ line, column, endLine, endColumn }: Place): string => [line, column, endLine, endColumn].join();
    const numbers = new Map(this.nodes.map((node, number) => [spot(placeOf(node)), number]));
    const counts = new Map<string, number>();
    return (place, mutator) => {
      const number = numbers.get(spot(place));
      const key = `${number} ${mutator}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return number === undefined ? undefined : `${key} ${counts.get(key)}`;
    };
  }

  /** Takes all the mutants of the subject, in Stryker's order. */
  locate(mutants: readonly (Verdict & Pick<Mutant, 'key' | 'replacement' | 'reused'>)[]): Mutant[] {
    const describe = describer();
    return mutants.map((mutant) => {
      const [number, mutator = ''] = mutant.key.split(' ');
      const node = this.nodes[Number(number)] ?? (this.nodes[0] as Node);
      const mutation = describe(this.text.slice(node.start as number, node.end as number), mutant.replacement);
      return { ...mutant, ...placeOf(node), mutator, mutation };
    });
  }
}

function nodesBySubject(program: Node, subjects: Subject[]): Map<Subject, Node[]> {
  const starts = new Map(subjects.map((subject) => [`${subject.fn.start} ${subject.fn.end}`, subject]));
  const lists = new Map<Subject, Node[]>();
  const visit = (node: Node, outer?: Node[]): void => {
    const subject = /Function|Method|Static/.test(node.type) ? starts.get(`${node.start} ${node.end}`) : undefined;
    const list = subject ? [] : outer;
    if (subject) lists.set(subject, list as Node[]);
    if (!LAYOUT.has(node.type)) list?.push(node);
    eachChild(node, (child) => visit(child, list));
  };
  visit(program);
  return lists;
}

function placeOf(node: Node): Place {
  const { start, end } = node.loc as SourceLocation;
  return { line: start.line, column: start.column + 1, endLine: end.line, endColumn: end.column + 1 };
}
