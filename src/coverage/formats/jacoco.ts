import type { FileCoverage } from '../file-coverage.js';
import { type Format, hasRun, type Section } from '../format.js';
import { inside, requireEnd, type Tag, tags } from './xml.js';

export const jacoco: Format = { name: 'JaCoCo', opening: /<report[\s>]/, sections };

function sections(text: string): Section[] {
  requireEnd(text, 'report');
  const found: Section[] = [];
  let modules: string[] = [];
  let folder = '';
  for (const tag of tags(text, '/?group|package|sourcefile')) {
    const name = tag.attribute('name') ?? '';
    if (tag.isEmpty && tag.name !== 'sourcefile') continue;
    if (tag.name === 'group') modules = [name];
    else if (tag.name === '/group') modules = [];
    else if (tag.name === 'package') folder = name && `${name}/`;
    else found.push({ name: folder + name, modules, read: (into) => readFile(text, tag, into) });
  }
  return found;
}

function readFile(text: string, element: Tag, into: FileCoverage): void {
  for (const { attribute } of inside(text, element, 'line')) {
    const ran = hasRun(attribute('ci') ?? 0);
    if (ran || hasRun(attribute('mi') ?? 0)) into.addLine(Number(attribute('nr')), ran);
  }
}
