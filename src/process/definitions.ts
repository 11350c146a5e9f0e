import { bulletsOf } from './bullets.js';
import { type Line, unstyled } from './markdown.js';
import type { Node } from './model.js';

/** One spelling for `r-1`, `R01` and `R-01`. */
export function numberedId(family: string, number: string, suffix = ''): string {
  return `${family.toUpperCase()}-${String(Number(number)).padStart(2, '0')}${suffix.toLowerCase()}`;
}

/**
 * The bullets that open with an id. `pattern` captures its family, number and suffix, and takes in what separates it
 * from the title. A bullet that opens with a known id in another section, or nested deeper, is a remark about it.
 */
export function definitions(lines: Line[], pattern: RegExp, about: Pick<Node, 'file' | 'kind'>): Node[] {
  const homes = new Map<string, string>();
  return bulletsOf(lines).flatMap(({ text, line, indent, heading }): Node[] => {
    const plain = unstyled(text.replace(/^\[[ xX]\]\s*/, ''));
    const [opening, family = '', number = '', suffix] = pattern.exec(plain) ?? [];
    if (!opening) return [];
    const id = numberedId(family, number, suffix);
    const home = `${heading?.number} ${indent}`;
    if ((homes.get(id) ?? home) !== home) return [];
    homes.set(id, home);
    return [{ ...about, id, line, title: plain.slice(opening.length).trim() }];
  });
}
