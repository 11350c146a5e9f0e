import type { FileCoverage } from '../file-coverage.js';
import { checkedPath, hasRun, type OpenSection } from '../section.js';
import { around, type Element, readXml } from './xml.js';

export function read(chunks: Iterable<string>, open: OpenSection): void {
  const roots: string[] = [];
  readXml(chunks, {
    sectionTag: 'class',
    open: ({ attributes }) => open({ name: attributes.filename ?? '', roots }),
    readLine,
    onClose({ name, text }) {
      if (name === 'source') roots.push(checkedPath(text));
    },
  });
}

/** Under a method, coverlet repeats the class's lines, and istanbul gives the line of the declaration. */
function readLine(line: Element, into: FileCoverage): void {
  const { number, hits } = line.attributes;
  const method = around(line, 'method');
  if (!method) into.addLine(Number(number), hasRun(hits));
  else if (method.attributes.hits) into.addCall(Number(number), hasRun(method.attributes.hits));
}
