import { pathIn } from '../../change/paths.js';
import type { FileCoverage } from '../file-coverage.js';
import { type Heading, hasRun, type OpenSection } from '../section.js';
import { around, type Element, readXml } from './xml.js';

export function read(chunks: Iterable<string>, open: OpenSection): void {
  readXml(chunks, { sectionTag: 'sourcefile', open: (sourcefile) => open(headingOf(sourcefile)), readLine });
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
