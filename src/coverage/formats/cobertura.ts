import type { FileCoverage } from '../file-coverage.js';
import { type Format, hasRun, type Section } from '../format.js';
import { inside, requireEnd, type Tag, tags, textIn } from './xml.js';

export const cobertura: Format = { name: 'Cobertura', opening: /<coverage[\s>/]/, sections };

function sections(text: string): Section[] {
  requireEnd(text, 'coverage');
  const roots: string[] = [];
  const found: Section[] = [];
  for (const tag of tags(text, 'source|class')) {
    if (tag.name === 'source') roots.push(textIn(text, tag));
    else found.push({ name: tag.attribute('filename') ?? '', roots, read: (into) => readClass(text, tag, into) });
  }
  return found;
}

/** Under a method, coverlet repeats the class's lines, and istanbul gives the line of the declaration. */
function readClass(text: string, element: Tag, into: FileCoverage): void {
  let method: Tag | undefined;
  for (const tag of inside(text, element, 'line|/?method')) {
    if (tag.name !== 'line') method = tag.name === 'method' && !tag.isEmpty ? tag : undefined;
    else if (!method) into.addLine(Number(tag.attribute('number')), hasRun(tag.attribute('hits')));
    else if (method.attribute('hits')) into.addCall(Number(tag.attribute('number')), hasRun(method.attribute('hits')));
  }
}
