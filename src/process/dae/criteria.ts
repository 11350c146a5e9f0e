import { type Line, readDocument, unstyled } from '../markdown.js';
import type { Node } from '../model.js';
import { type LeadingId, leadingId, rangeEnd, withoutOrnament } from './criterion-ids.js';

export interface Criterion extends Node {
  line: number;
  number: number;
  /** Its title and body, whatever the layout. */
  words: string;
}

const BULLET = /^[-*+] +(?:\[[ xX]\] +)?(?:\*\*|__)/;
const RULER = /^-{3,}\s*$/;

/** The criterion that a title defines. The heading of a group, such as "AC-1 to AC-5: Paying", defines none. */
function definedBy(title: string | undefined): LeadingId | undefined {
  const found = idOfTitle(title);
  return found && !rangeEnd(found.rest) ? found : undefined;
}

function idOfTitle(title: string | undefined): LeadingId | undefined {
  return title === undefined ? undefined : leadingId(withoutOrnament(unstyled(title)));
}

/** Headings of any level; bold bullets only in a file with no such heading. Use through `derive`. */
export function readCriteria(text: string, file: string): Criterion[] {
  const lines = withoutSubheadings(readDocument(text, file));
  const defined = (
    titleOf: (line: Line) => string | undefined,
    ends: (line: Line, start: Line) => boolean,
  ): Criterion[] =>
    lines.flatMap((start, index) => {
      const found = definedBy(titleOf(start));
      if (!found) return [];
      let end = index + 1;
      while (end < lines.length && !ends(lines[end] as Line, start)) end++;
      const title = found.rest.replace(/^[\s:.—–-]+/, '');
      const body = lines.slice(index + 1, end).flatMap(({ text }) => (RULER.test(text) ? [] : text));
      const words = unstyled([title, ...body].join(' ')).replace(/\s+/g, ' ');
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
      open = found && !rangeEnd(found.rest) ? { id: found.id, level } : undefined;
    return line;
  });
}
