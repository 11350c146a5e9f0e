import { numberedId } from '../definitions.js';
import type { Line } from '../markdown.js';
import type { Family } from './document.js';

const RANGE = String.raw`\.{2,3}|…|–|-|a|al|to|through|hasta`;
const NUMBER = String.raw`(\d+)([a-z](?![a-z]))?`;

/**
 * For each of the `known` ids that the lines name, the first that does: by itself, in a range (`AC-01..AC-05`,
 * `AC-01 a AC-05`) or in a short list (`AC-01/02`). Any other id may be another ticket's, and is passed over.
 */
export function mentions(lines: Line[], family: Family, known: string[]): Map<string, number> {
  const unseen = new Map(known.map((id) => [id, Number.parseInt(id.slice(family.length + 1), 10)]));
  const found = new Map<string, number>();
  const first = new RegExp(String.raw`(?<![A-Za-z\d])${family}-${NUMBER}`, 'gi');
  // A bare number goes on only when it is glued on or padded: "AC-01 a 5 usuarios" is prose.
  const next = new RegExp(String.raw`(?:(${RANGE}|/)| ?(${RANGE}|/|,) ?(?:${family}-|(?=0\d)))${NUMBER}`, 'iy');
  for (const { text: styled, number: line } of lines) {
    const text = styled.replace(/[*`]/g, '');
    const see = (id: string): unknown => unseen.delete(id) && found.set(id, line);
    const seeNumber = (number: string, suffix?: string): unknown =>
      [undefined, suffix].map((each) => see(numberedId(family, number, each)));
    for (let match = first.exec(text); match; match = first.exec(text)) {
      let from = match[1] as string;
      seeNumber(from, match[2]);
      next.lastIndex = first.lastIndex;
      for (let step = next.exec(text); step; step = next.exec(text)) {
        const [, glued, link = glued, to = '', suffix] = step;
        if (link !== '/' && link !== ',')
          for (const [id, number] of unseen) if (number >= Number(from) && number <= Number(to)) see(id);
        seeNumber(to, suffix);
        [from, first.lastIndex] = [to, next.lastIndex];
      }
    }
  }
  return found;
}
