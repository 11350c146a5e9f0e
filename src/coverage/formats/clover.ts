import type { FileCoverage } from '../file-coverage.js';
import { hasRun, type OpenSection } from '../section.js';
import { type Element, readXml } from './xml.js';

export function read(chunks: Iterable<string>, open: OpenSection): void {
  readXml(chunks, {
    sectionTag: 'file',
    open: ({ attributes }) => open({ name: attributes.path ?? attributes.name ?? '' }),
    readLine,
  });
}

function readLine({ attributes }: Element, into: FileCoverage): void {
  // OpenClover gives a condition no count of its own.
  const { type, num, truecount, falsecount, count = Number(truecount) + Number(falsecount) } = attributes;
  if (type === 'method') into.addCall(Number(num), hasRun(count));
  else into.addLine(Number(num), hasRun(count));
}
