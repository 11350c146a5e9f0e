import { addTo } from '../../collections.js';
import type { FileCoverage } from '../file-coverage.js';
import { CUT_OFF, hasRun, Malformed, type Section } from '../section.js';

const END = 'end_of_record';

export function sections(text: string): Section[] {
  const found: Section[] = [];
  const opening = /^[ \t]*SF:(.*)/gm;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const start = opening.lastIndex;
    const end = text.indexOf(END, start);
    if (end < 0) throw new Malformed(CUT_OFF);
    found.push({ name: (match[1] as string).trim(), read: (into) => readRecords(text.slice(start, end), into) });
    opening.lastIndex = end;
  }
  if (found.length > 0 && text.slice(text.lastIndexOf(END) + END.length).trim()) throw new Malformed(CUT_OFF);
  return found;
}

function readRecords(text: string, into: FileCoverage): void {
  const functions = new Functions();
  for (const [, kind, rest = ''] of text.matchAll(/^[ \t]*(DA|FN|FNDA|FNL|FNA|SF):(.*)/gm)) {
    const [first = '', second = '', ...more] = rest.trim().split(',');
    if (kind === 'DA') into.addLine(Number(first), hasRun(second));
    // The end line is optional, and a name may hold commas.
    else if (kind === 'FN')
      functions.declare(more.length && /^\d+$/.test(second) ? more.join() : [second, ...more].join(), first);
    else if (kind === 'FNDA') functions.count([second, ...more].join(), first);
    else if (kind === 'FNL') functions.declare(first, second);
    else if (kind === 'FNA') functions.count(first, second);
    else throw new Malformed(`it has a section without ${END}`);
  }
  for (const { line, called } of functions.all) if (called !== undefined) into.addCall(line, called);
}

interface Declared {
  line: number;
  called?: boolean;
}

/** Counts follow declarations by name or index. Functions that share a name take their counts in turn. */
class Functions {
  readonly all: Declared[] = [];
  readonly #byKey = new Map<string, Declared[]>();

  declare(key: string, line: string): void {
    const declared = { line: Number(line) };
    this.all.push(declared);
    addTo(this.#byKey, key, declared);
  }

  count(key: string, count: string): void {
    const namesakes = this.#byKey.get(key) ?? [];
    const declared = namesakes.length > 1 ? namesakes.shift() : namesakes[0];
    if (declared) declared.called ||= hasRun(count);
  }
}
