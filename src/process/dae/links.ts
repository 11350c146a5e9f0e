import type { Mark, Scenario } from '../gherkin/spec.js';
import { leadingId, rangeEnd, withoutOrnament } from './criterion-ids.js';

/** Before the id of a comment that is set as a banner. */
const BANNER = /^[-=*─━═]{2,} */;
const LIST_JOINT = /^ {0,3}(?:(?:, {0,3})?and|[,+&/])? {0,3}@?/;
/** A wider range links only its ends, so that a short file cannot grow without bound. */
const MAX_RANGE = 100;

export interface Link {
  id: string;
  line: number;
  /** Set on the last id of a range: the number of its first. */
  from?: number;
}

/** Such as `AC-1, AC-2 + AC-4..AC-6`, and what follows them. */
function leadingLinks({ text, line }: Mark): { links: Link[]; rest: string } {
  const links: Link[] = [];
  let rest = text.replace(BANNER, '');
  for (let found = leadingId(rest.replace(/^@/, '')); found; found = leadingId(rest.replace(LIST_JOINT, ''))) {
    const end = rangeEnd(found.rest);
    links.push({ id: found.id, line }, ...(end ? [{ id: end.id, line, from: found.number }] : []));
    rest = (end ?? found).rest;
  }
  return { links, rest };
}

/** The criteria that a scenario names by tag, by a comment directly above it, or by a heading over it. */
export function linksOf(scenario: Scenario): Link[] {
  const direct = directLinks(scenario);
  const headed = scenario.headings.map(({ text, line }) => leadingLinks({ text: withoutOrnament(text), line }).links);
  const isRange = (links: Link[]): boolean => links.some(({ from }) => from !== undefined);
  const named = [...direct, ...headed.filter((links) => !isRange(links)).flat()];
  // A range in a heading mostly just groups scenarios that have links of their own.
  return named.length ? named : (headed.findLast(isRange) ?? []);
}

function directLinks({ line: own, tags, comments, commentedOut }: Scenario): Link[] {
  const tagged = tags.map(leadingLinks).flatMap(({ links, rest }) => (/^,?$/.test(rest) ? links : []));
  const commented = comments.flatMap((comment, index) => {
    const { links, rest } = leadingLinks(comment);
    // A remark that runs on to a second comment line may open that line with an id.
    const mayRunOn = comments[index - 1]?.line === comment.line - 1;
    return !mayRunOn || /^\s*($|[:(—–-])/.test(rest) ? links : [];
  });

  // A link that lost its scenario, or never had one, does not pass to the next scenario that has its own.
  const nearest = [...tagged, ...commented].reduce((last, { line }) => (line < own ? Math.max(last, line) : last), 0);
  const filled = new Set([...tags, ...comments].map(({ line }) => line));
  let top = nearest;
  while (filled.has(top - 1)) top--;
  const isLeftOver = ({ line }: Link): boolean =>
    !!commentedOut && commentedOut.to < nearest && line >= commentedOut.from && line < commentedOut.to;
  return [...tagged, ...commented.filter(({ line }) => line >= top)].filter((link) => !isLeftOver(link));
}

/** Adds the criteria that lie inside a range. Numbers may have gaps, so only its ends must exist. */
export function withRanges(links: Link[], byNumber: Map<number, { id: string }[]>): Link[] {
  return links.flatMap((link) => {
    const { id, line, from } = link;
    const to = leadingId(id)?.number as number;
    if (from === undefined || to - from > MAX_RANGE) return link;
    const inside = Array.from({ length: to - from }, (_, step) => byNumber.get(from + step) ?? []).flat();
    return [...inside.map((criterion) => ({ id: criterion.id, line })), link];
  });
}
