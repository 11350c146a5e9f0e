import type { FileCoverage } from '../file-coverage.js';
import { hasRun, type Section } from '../section.js';
import { type Element, elementsIn, elementsInside } from './xml.js';

export function sections(text: string): Section[] {
  return elementsIn(text, ['file']).map((file) => ({
    name: file.attributes.path ?? file.attributes.name ?? '',
    read: (into) => readFile(file, into),
  }));
}

function readFile(file: Element, into: FileCoverage): void {
  for (const { attributes } of elementsInside(file, 'line')) {
    // OpenClover gives a condition no count of its own.
    const { type, num, truecount, falsecount, count = Number(truecount) + Number(falsecount) } = attributes;
    if (type === 'method') into.addCall(Number(num), hasRun(count));
    else into.addLine(Number(num), hasRun(count));
  }
}
