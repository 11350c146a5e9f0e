import { compareText } from '../../finding.js';
import { type Entry, type Kind, type Listing, totalOf } from '../digest.js';
import { block, code, link, prose } from './escape.js';
import { loopPicture } from './exhibits.js';

const UNFOLDED = 10;
const MOST_PICTURES = 2;

export function folded(title: string, body: string[]): string {
  return [`<details><summary>${title}</summary>`, ...body, '</details>'].join('\n\n');
}

/** The first few in view, the others folded, and a count of those that are left out. */
export function openList(listing: Listing, kind: Kind): string[] {
  const [first, others] = [listing.shown.slice(0, UNFOLDED), listing.shown.slice(UNFOLDED)];
  return [
    items(first, kind),
    ...first.flatMap(({ loop }) => (loop ? [loopPicture(loop)] : [])).slice(0, MOST_PICTURES),
    others.length ? folded(`${others.length} more`, [items(others, kind)]) : '',
    leftOut(listing),
  ];
}

export function flatList(listing: Listing, kind: Kind): string[] {
  return [items(listing.shown, kind), leftOut(listing)];
}

function items(entries: Entry[], kind: Kind): string {
  const sorted = entries.toSorted((a, b) => compareText(a.file, b.file) || a.line - b.line);
  return sorted
    .map(({ file, line, url, message, rule, advice, diff }, at) => {
      const head = `- ${link(code(`${file}:${line}`), url)} · ${prose(message)} <sub>${prose(rule)}</sub>`;
      const said = advice === sorted[at - 1]?.advice ? 'as above.' : prose(advice ?? '');
      const tail = advice ? `<br>**${kind === 'waived' ? 'Reason' : 'Fix'}:** ${said}` : '';
      return [head + tail, ...(diff ? block(diff, 'diff') : [])].join('\n  ');
    })
    .join('\n');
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
