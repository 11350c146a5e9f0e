import { compareText } from '../../finding.js';
import { type Entry, type Kind, type Listing, totalOf } from '../digest.js';
import { block, code, link, prose } from './escape.js';
import { loopPicture } from './exhibits.js';

/** How many entries stay in view. One with a diff takes the room of several. */
const UNFOLDED = 10;
const DIFF_ROOM = 5;
const MOST_PICTURES = 2;

export function folded(title: string, body: string[]): string {
  return [`<details><summary>${title}</summary>`, ...body, '</details>'].join('\n\n');
}

/** The first few in view, the others folded, and a count of those that are left out. */
export function openList(listing: Listing, kind: Kind): string[] {
  const inView = listing.shown.some(({ diff }) => diff) ? UNFOLDED / DIFF_ROOM : UNFOLDED;
  const [first, others] = [listing.shown.slice(0, inView), listing.shown.slice(inView)];
  const drawn = first.filter(({ loop }) => loop).slice(0, MOST_PICTURES);
  const more = others.length ? folded(`${others.length} more`, [items(others, kind)]) : '';
  return [items(first, kind, drawn), more, leftOut(listing)];
}

export function flatList(listing: Listing, kind: Kind): string[] {
  return [items(listing.shown, kind), leftOut(listing)];
}

function items(entries: Entry[], kind: Kind, drawn: Entry[] = []): string {
  const sorted = entries.toSorted((a, b) => compareText(a.file, b.file) || a.line - b.line);
  const lines = sorted.map((entry, at) => {
    const { file, line, url, message, rule, diff, loop = [] } = entry;
    const head = `- ${link(code(`${file}:${line}`), url)} · ${prose(message)} <sub>${prose(rule)}</sub>`;
    const picture = drawn.includes(entry) ? loopPicture(loop).split('\n') : [];
    return [head + adviceAt(sorted, at, kind), ...(diff ? block(diff, 'diff') : []), ...picture].join('\n  ');
  });
  return lines.join('\n');
}

/** Neighbours with the same advice have it once, on the first of them. */
function adviceAt(entries: Entry[], at: number, kind: Kind): string {
  const advice = entries[at]?.advice;
  if (!advice || advice === entries[at - 1]?.advice) return '';
  let more = 0;
  while (entries[at + more + 1]?.advice === advice) more++;
  const reach = more ? `, also for the next${more > 1 ? ` ${more}` : ''}` : '';
  return `<br>**${kind === 'waived' ? 'Reason' : 'Fix'}${reach}:** ${prose(advice)}`;
}

function leftOut(listing: Listing): string {
  const missing = totalOf(listing) - listing.shown.length;
  if (!missing) return '';
  const byRule = Object.entries(listing.counts)
    .map(([rule, count]) => ({ rule, left: count - listing.shown.filter((entry) => entry.rule === rule).length }))
    .filter(({ left }) => left > 0)
    .sort((a, b) => b.left - a.left);
  const named = byRule.map(({ rule, left }) => `${left} ${code(rule)}`).join(', ');
  return `${missing} more ${missing === 1 ? 'is' : 'are'} left out: ${named}.`;
}
