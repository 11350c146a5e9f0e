import type { FileCoverage } from '../file-coverage.js';
import { checkedPath, hasRun, type OpenSection } from '../section.js';
import { around, type Element, walkXml } from './xml.js';

export function read(chunks: Iterable<string>, open: OpenSection): void {
  const roots: string[] = [];
  let file: FileCoverage | undefined;
  walkXml(chunks, {
    enter(element) {
      if (element.name === 'class') file = open({ name: element.attributes.filename ?? '', roots });
      else if (file && element.name === 'line') readLine(element, file);
    },
    leave({ name, text }) {
      if (name === 'source') roots.push(checkedPath(text));
      else if (name === 'class') file = undefined;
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
