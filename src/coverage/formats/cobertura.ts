import type { FileCoverage } from '../file-coverage.js';
import { hasRun, type Section } from '../section.js';
import { type Element, elementsIn, elementsInside } from './xml.js';

export function sections(text: string): Section[] {
  const elements = elementsIn(text, ['source', 'class']);
  const roots = elements.filter(({ name }) => name === 'source').map((source) => source.text);
  return elements
    .filter(({ name }) => name === 'class')
    .map((each) => ({ name: each.attributes.filename ?? '', roots, read: (into) => readClass(each, into) }));
}

/** Under a method, coverlet repeats the class's lines, and istanbul gives the line of the declaration. */
function readClass(element: Element, into: FileCoverage): void {
  for (const { name, attributes, parent: method } of elementsInside(element, 'method', 'line')) {
    if (name !== 'line') continue;
    if (!method) into.addLine(Number(attributes.number), hasRun(attributes.hits));
    else if (method.attributes.hits) into.addCall(Number(attributes.number), hasRun(method.attributes.hits));
  }
}
