import { plural, type Report } from '../finding.js';
import { WORST_FIRST } from '../suite/verdicts.js';
import { type Digest, digestsOf, shortened } from './digest.js';
import { page } from './markdown/page.js';

interface Room {
  bytes: number;
  /** The most errors to list for one gate. */
  entries: number;
}

/** GitHub's limits. A comment's is in characters, so counting bytes is on the safe side. */
export const COMMENT: Room = { bytes: 65_536, entries: 30 };
export const SUMMARY: Room = { bytes: 1024 * 1024, entries: 1000 };

export function render(report: Report): string {
  return fitted(digestsOf(report), COMMENT);
}

/** The fullest page that fits. `header` gets what the page shows, and what it returns counts against the room. */
export function fitted<D extends Digest>(digests: D[], room: Room, footer = '', header = (_: D[]) => ''): string {
  let kept = digests.toSorted((a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
  for (let most = room.entries; ; most >>= 1) {
    const shown = kept.map((digest) => shortened(digest, most));
    const dropped = digests.length - kept.length;
    const notes = [dropped && `${plural(dropped, 'more gate')} did not fit`, footer].filter(Boolean);
    const text = header(shown) + page(shown, notes.join(' · '));
    if (Buffer.byteLength(text) <= room.bytes) return text;
    // A matrix of hundreds of jobs fills the page with its rows alone.
    if (most === 0) kept = kept.slice(0, kept.length >> 1);
  }
}
