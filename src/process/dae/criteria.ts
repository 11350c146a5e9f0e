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
/** What follows the first id of a group's heading, such as "AC-1 to AC-5: Paying". */
const RANGE = /^ ?(?:to|through|\.{2,3}|[…–—-]) ?AC-?\d+[a-z]?\)? ?(?:$|[:(—–-])/i;
/** Before the id of a heading: a symbol, or a section's number. */
const ORNAMENT = /^\W*(?:\d{1,3}(?:\.\d{1,3})*[.)]? )?/;
/** Before the id of a comment that is set as a banner. */
const BANNER = /^[-=*─━═]{2,} */;
const BULLET = /^[-*+] +(?:\[[ xX]\] +)?(?:\*\*|__)/;

/** The id that a text opens with, in its standard spelling, and the rest. */
function leadingId(text: string): { id: string; number: number; rest: string } | undefined {
  const [whole, number, suffix = ''] = ID.exec(text) ?? [];
  return whole
    ? { id: `AC-${number}${suffix.toLowerCase()}`, number: Number(number), rest: text.slice(whole.length) }
    : undefined;
}

function idOfTitle(title: string | undefined): ReturnType<typeof leadingId> {
  return title === undefined ? undefined : leadingId(unstyled(title).replace(ORNAMENT, ''));
}

/** Headings of any level; bold bullets only in a file with no such heading. Use through `derive`. */
export function readCriteria(text: string, file: string): Criterion[] {
  const lines = withoutSubheadings(readDocument(text, file));
  const defined = (
    titleOf: (line: Line) => string | undefined,
    ends: (line: Line, start: Line) => boolean,
  ): Criterion[] =>
    lines.flatMap((start, index) => {
      const found = idOfTitle(titleOf(start));
      if (!found || RANGE.test(found.rest)) return [];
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
    ({ heading }, start) => !!heading && (heading.level <= (start.heading?.level ?? 0) || !!idOfTitle(heading.title)),
  );
  if (headed.length) return headed;
  return defined(
    ({ text, fence }) => (!fence && BULLET.test(text) ? text.replace(BULLET, '') : undefined),
    ({ text }) => /^\S/.test(text),
  );
}

/** "### AC-1 examples" under "## AC-1" is part of its body. */
function withoutSubheadings(lines: Line[]): Line[] {
  let open: { id: string; level: number } | undefined;
  return lines.map((line) => {
    if (!line.heading) return line;
    const { level, title } = line.heading;
    const found = idOfTitle(title);
    if (open && level > open.level && found?.id === open.id && /^ \w/.test(found.rest))
      return { ...line, heading: undefined };
    if (found || level <= (open?.level ?? 0))
      open = found && !RANGE.test(found.rest) ? { id: found.id, level } : undefined;
    return line;
  });
}

/** Such as `AC-1, AC-2 + AC-4`, and what follows them. */
function leadingIds(text: string): { ids: string[]; rest: string } {
  const ids: string[] = [];
  let rest = text.replace(BANNER, '');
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
  return [
    ...direct.filter((link) => !isLeftOver(link)),
    ...linksIn(headings.map(({ text, line }) => ({ text: text.replace(ORNAMENT, ''), line }))),
  ];
}
