import { pathIn } from '../../change/paths.js';
import type { FileCoverage } from '../file-coverage.js';
import { type Heading, hasRun, type OpenSection } from '../section.js';
import { around, type Element, walkXml } from './xml.js';

export function read(chunks: Iterable<string>, open: OpenSection): void {
  let file: FileCoverage | undefined;
  walkXml(chunks, {
    enter(element) {
      if (element.name === 'sourcefile') file = open(headingOf(element));
      else if (file && element.name === 'line') readLine(element, file);
    },
  });
}

function headingOf(sourcefile: Element): Heading {
  const nameOf = (element?: Element): string => element?.attributes.name ?? '';
  return {
    name: pathIn(nameOf(around(sourcefile, 'package')), nameOf(sourcefile)),
    module: nameOf(around(sourcefile, 'group')),
  };
}

function readLine({ attributes }: Element, into: FileCoverage): void {
  const { nr: line, ci: coveredInstructions = 0, mi: missedInstructions = 0 } = attributes;
  const ran = hasRun(coveredInstructions);
  if (ran || hasRun(missedInstructions)) into.addLine(Number(line), ran);
}
