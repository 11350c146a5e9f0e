import { SaxesParser } from 'saxes';
import type { FileCoverage } from '../file-coverage.js';
import { Malformed } from '../section.js';
import { piecesOf } from './pieces.js';

const MAX_DEPTH = 100;

export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  parent?: Element;
  /** Its own text without the spaces around it, once it is closed. */
  text: string;
}

/** Each XML format has an element for a file, with `<line>` elements somewhere inside. */
interface Layout {
  sectionTag: string;
  open: (section: Element) => FileCoverage | undefined;
  readLine: (line: Element, into: FileCoverage) => void;
  onClose?: (element: Element) => void;
}

/** The inside of a section that is not wanted never reaches the parser, and that is nearly all of a large report. */
export function readXml(chunks: Iterable<string>, layout: Layout): void {
  const { parser, isInUnwanted } = parserFor(layout);
  const [opening, closing] = [`<${layout.sectionTag} `, `</${layout.sectionTag}>`];
  let isFirst = true;
  for (const piece of piecesOf(chunks, closing)) {
    const inside = piece.indexOf('>', piece.lastIndexOf(opening)) + 1;
    const upToInside = piece.slice(0, inside);
    // XML allows no blank line before its declaration.
    parser.write(isFirst ? upToInside.trimStart() : closing + upToInside);
    if (!isInUnwanted()) parser.write(piece.slice(inside));
    isFirst = false;
  }
  parser.close();
}

type Parser = SaxesParser<{ xmlns: false; position: false }>;

/** saxes builds no tree, loads no DTD and expands no declared entity. */
function parserFor({ sectionTag, open, readLine, onClose }: Layout): { parser: Parser; isInUnwanted: () => boolean } {
  const parser: Parser = new SaxesParser({ xmlns: false, position: false });
  const stack: Element[] = [];
  let file: FileCoverage | undefined;
  const addText = (text: string): void => {
    const element = stack.at(-1);
    if (element) element.text ||= text.trim();
  };
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, parent: stack.at(-1), text: '' };
    if (stack.push(element) > MAX_DEPTH) throw new Malformed(`it is nested more deeply than the limit of ${MAX_DEPTH}`);
    if (name === sectionTag) file = open(element);
    else if (file && name === 'line') readLine(element, file);
  });
  parser.on('closetag', ({ name }) => {
    const element = stack.pop() as Element;
    if (name === sectionTag) file = undefined;
    onClose?.(element);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    throw new Malformed(`it is cut off, or is not well-formed XML (${message.replace(/\.$/, '')})`);
  });
  return { parser, isInUnwanted: () => !file && stack.at(-1)?.name === sectionTag };
}

/** The nearest element of that name around it. */
export function around({ parent }: Element, name: string): Element | undefined {
  return !parent || parent.name === name ? parent : around(parent, name);
}
