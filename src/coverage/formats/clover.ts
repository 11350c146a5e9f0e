import type { FileCoverage } from '../file-coverage.js';
import { hasRun, type OpenSection } from '../section.js';
import { type Element, walkXml } from './xml.js';

export function read(chunks: Iterable<string>, open: OpenSection): void {
  let file: FileCoverage | undefined;
  walkXml(chunks, {
    enter({ name, attributes, parent }) {
      if (name === 'file') file = open({ name: attributes.path ?? attributes.name ?? '' });
      else if (file && name === 'line' && parent?.name === 'file') readLine(attributes, file);
    },
  });
}

function readLine(attributes: Element['attributes'], into: FileCoverage): void {
  // OpenClover gives a condition no count of its own.
  const { type, num, truecount, falsecount, count = Number(truecount) + Number(falsecount) } = attributes;
  if (type === 'method') into.addCall(Number(num), hasRun(count));
  else into.addLine(Number(num), hasRun(count));
}
