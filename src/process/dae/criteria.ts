import type { Mark, Scenario } from '../gherkin/spec.js';
import { type Line, readDocument, unstyled } from '../markdown.js';
import type { Node } from '../model.js';

export interface Criterion extends Node {
  line: number;
  number: number;
  /** Its title and body, whatever the layout. */
  words: string;
}

const ID = /^AC[-‐‑– ]?0*(\d{1,6})((?:\.\d{1,3})?[a-z]?)(?![a-z\d])/i;
const BULLET = /^[-*+] +(?:\[[ xX]\] +)?(?:\*\*|__)/;

/** The id that a text opens with, in its standard spelling, and the rest. */
function leadingId(text: string): { id: string; number: number; rest: string } | undefined {
  const [whole, number, suffix = ''] = ID.exec(text) ?? [];
  return whole
    ? { id: `AC-${number}${suffix.toLowerCase()}`, number: Number(number), rest: text.slice(whole.length) }
    : undefined;
}

/** Headings of any level; bold bullets only in a file with no such heading. Use through `derive`. */
export function readCriteria(text: string, file: string): Criterion[] {
  const lines = readDocument(text, file);
  const defined = (
    titleOf: (line: Line) => string | undefined,
    ends: (line: Line, start: Line) => boolean,
  ): Criterion[] =>
    lines.flatMap((start, index) => {
      const written = titleOf(start);
      const found = written && leadingId(unstyled(written).replace(/^\W+/, ''));
      if (!found) return [];
      let end = index + 1;
      while (end < lines.length && !ends(lines[end] as Line, start)) end++;
      const title = found.rest.replace(/^[\s:.—–-]+/, '');
      const body = lines.slice(index + 1, end).map((line) => line.text);
      const words = unstyled([title, ...body.filter((each) => !/^-{3,}\s*$/.test(each))].join(' ')).replace(
        /\s+/g,
        ' ',
      );
      return [{ id: found.id, number: found.number, kind: 'criterion', title, file, line: start.number, words }];
    });

  const headed = defined(
    ({ heading }) => heading?.title,
    ({ heading }, start) =>
      !!heading && (heading.level <= (start.heading?.level ?? 0) || ID.test(unstyled(heading.title))),
  );
  if (headed.length) return headed;
  return defined(
    ({ text, fence }) => (!fence && BULLET.test(text) ? text.replace(BULLET, '') : undefined),
    ({ text }) => /^\S/.test(text),
  );
}

/** Such as `AC-1, AC-2 + AC-4`, and what follows them. */
function leadingIds(text: string): { ids: string[]; rest: string } {
  const ids: string[] = [];
  let rest = text;
  for (let found = leadingId(rest.replace(/^@/, '')); found; ) {
    ids.push(found.id);
    rest = found.rest;
    const joint = /^ {0,3}(?:(?:, {0,3})?and|[,+&/])? {0,3}@?/.exec(rest)?.[0] ?? '';
    found = leadingId(rest.slice(joint.length));
  }
  return { ids, rest };
}

interface Link {
  id: string;
  line: number;
}

function linksIn(marks: Mark[]): Link[] {
  return marks.flatMap(({ text, line }) => leadingIds(text).ids.map((id) => ({ id, line })));
}

/** The criteria that a scenario names by tag, by a comment directly above it, or by a heading over it. */
export function linksOf({ line: own, tags, comments, headings, commentedOut }: Scenario): Link[] {
  // A remark that runs on to a second comment line may open that line with an id.
  const isLink = ({ text, line }: Mark, index: number): boolean =>
    comments[index - 1]?.line !== line - 1 || /^\s*($|[:(—–-])/.test(leadingIds(text).rest);
  const tagged = linksIn(tags.filter(({ text }) => /^,?$/.test(leadingIds(text).rest)));
  const commented = linksIn(comments.filter(isLink));

  // A link that lost its scenario, or never had one, does not pass to the next scenario that has its own.
  const nearest = [...tagged, ...commented].reduce((last, { line }) => (line < own ? Math.max(last, line) : last), 0);
  const filled = new Set([...tags, ...comments].map(({ line }) => line));
  let top = nearest;
  while (filled.has(top - 1)) top--;
  const isLeftOver = ({ line }: Link): boolean =>
    !!commentedOut && commentedOut.to < nearest && line >= commentedOut.from && line < commentedOut.to;
  const direct = [...tagged, ...commented.filter(({ line }) => line >= top)];
  return [...direct.filter((link) => !isLeftOver(link)), ...linksIn(headings)];
}
