import type { FileCoverage } from '../file-coverage.js';
import { type Format, hasRun, type Section } from '../format.js';
import { inside, requireEnd, type Tag, tags } from './xml.js';

export const clover: Format = { name: 'Clover', opening: /<coverage\b[^<>]*>\s*<project[\s>/]/, sections };

function sections(text: string): Section[] {
  requireEnd(text, 'coverage');
  return [...tags(text, 'file')].map((tag) => ({
    name: tag.attribute('path') ?? tag.attribute('name') ?? '',
    read: (into) => readFile(text, tag, into),
  }));
}

function readFile(text: string, element: Tag, into: FileCoverage): void {
  for (const { attribute } of inside(text, element, 'line')) {
    // OpenClover gives a condition no count of its own.
    const count = attribute('count') ?? Number(attribute('truecount')) + Number(attribute('falsecount'));
    if (attribute('type') === 'method') into.addCall(Number(attribute('num')), hasRun(count));
    else into.addLine(Number(attribute('num')), hasRun(count));
  }
}
