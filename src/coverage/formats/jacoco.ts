import { pathIn } from '../../change/paths.js';
import type { FileCoverage } from '../file-coverage.js';
import { hasRun, type Section } from '../section.js';
import { type Element, elementsIn, elementsInside } from './xml.js';

export function sections(text: string): Section[] {
  return elementsIn(text, ['group', 'package', 'sourcefile'])
    .filter(({ name }) => name === 'sourcefile')
    .map((file) => ({
      name: pathIn(file.parent?.attributes.name ?? '', file.attributes.name ?? ''),
      module: file.parent?.parent?.attributes.name ?? '',
      read: (into) => readFile(file, into),
    }));
}

function readFile(file: Element, into: FileCoverage): void {
  for (const { attributes } of elementsInside(file, 'line')) {
    const { nr, ci = 0, mi = 0 } = attributes;
    if (hasRun(ci) || hasRun(mi)) into.addLine(Number(nr), hasRun(ci));
  }
}
