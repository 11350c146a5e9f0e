import type { Change } from '../../../change/change.js';
import type { Snapshot } from '../../../change/snapshot.js';

export interface Directive {
  /** Without its reason. */
  text: string;
  offset: number;
  line: number;
}

const DIRECTIVE = /(?<=\/[/*] ?)Stryker (disable|restore)( next-line)? [a-zA-Z, ]+/g;

function directivesIn(text: string): Directive[] {
  return [...text.matchAll(DIRECTIVE)].map(({ 0: found, index }) => ({
    text: found.trim(),
    offset: index,
    line: text.slice(0, index).split('\n').length,
  }));
}

/** The `Stryker disable` comments of a head's file that the base did not agree to. */
export async function newDirectives(change: Change, path: string): Promise<Directive[]> {
  const all = await change.head.derive(path, directivesIn);
  if (!all.length || change.trusted === change.head || !change.touches(path)) return [];
  const basePath = change.basePath(path);
  const before = basePath === undefined ? [] : await change.base.derive(basePath, directivesIn);
  const growth = (prefix: string): number =>
    all.filter(({ text }) => text.startsWith(prefix)).length -
    before.filter(({ text }) => text.startsWith(prefix)).length;
  const { added } = await change.lines(path);
  // Without its `restore`, an old `disable` reaches further.
  const isWidened = ({ text }: Directive): boolean => growth('Stryker restore') < 0 && !text.includes('next-line');
  return all.filter(
    (each) => each.text.includes('disable') && ((added.has(each.line) && growth(each.text) > 0) || isWidened(each)),
  );
}

/** The text in which only the directives that count can be read. Positions are kept. */
export async function withAgreedDirectives(
  change: Change,
  snapshot: Snapshot,
  path: string,
): Promise<{ text: string; hasDirectives: boolean }> {
  const refused = new Set(snapshot === change.head ? await newDirectives(change, path) : []);
  const offsets = new Set([...refused].map(({ offset }) => offset));
  const original = await snapshot.read(path);
  const text = refused.size
    ? original.replace(DIRECTIVE, (found, _verb, _scope, offset) => (offsets.has(offset) ? found.toLowerCase() : found))
    : original;
  return { text, hasDirectives: (await snapshot.derive(path, directivesIn)).length > refused.size };
}
