import { addTo } from '../../collections.js';
import type { FileCoverage } from '../file-coverage.js';
import { CUT_OFF, hasRun, Malformed, type OpenSection } from '../section.js';
import { piecesOf } from './pieces.js';

const END = 'end_of_record';

export function read(chunks: Iterable<string>, open: OpenSection): void {
  let last: string | undefined;
  for (const piece of piecesOf(chunks, END)) {
    if (last !== undefined) readSection(last, open);
    last = piece;
  }
  // A run without tests leaves only the name of its test.
  if (last?.replace(/^\s*TN:\s*$/, '').trim()) throw new Malformed(CUT_OFF);
}

function readSection(text: string, open: OpenSection): void {
  const heading = /^[ \t]*SF:(.*)/m.exec(text);
  const file = heading && open({ name: (heading[1] as string).trim() });
  if (file) readRecords(text.slice(heading.index + heading[0].length), file);
}

function readRecords(text: string, into: FileCoverage): void {
  const functions = new Functions();
  for (const [, kind, rest = ''] of text.matchAll(/^[ \t]*(DA|FN|FNDA|FNL|FNA|SF):(.*)/gm)) {
    const [first = '', ...others] = rest.trim().split(',');
    const [second = ''] = others;
    if (kind === 'DA') into.addLine(Number(first), hasRun(second));
    else if (kind === 'FN') functions.declare(declaredName(others), first);
    else if (kind === 'FNDA') functions.count(others.join(), first);
    else if (kind === 'FNL') functions.declare(first, second);
    else if (kind === 'FNA') functions.count(first, second);
    else throw new Malformed(`it has a section without ${END}`);
  }
  for (const { line, called } of functions.all) if (called !== undefined) into.addCall(line, called);
}

/** An end line may come first, and a name may hold commas. */
function declaredName(fields: string[]): string {
  const hasEndLine = fields.length > 1 && /^\d+$/.test(fields[0] as string);
  return fields.slice(hasEndLine ? 1 : 0).join();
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
