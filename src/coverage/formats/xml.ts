import { SaxesParser } from 'saxes';
import { Malformed } from '../section.js';

const MAX_DEPTH = 100;

export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  parent?: Element;
  /** Its own text without the spaces around it, once it is closed. */
  text: string;
}

interface Visitor {
  enter: (element: Element) => void;
  leave?: (element: Element) => void;
}

/** Visits each element, and builds no tree. saxes loads no DTD and expands no declared entity. */
export function walkXml(chunks: Iterable<string>, { enter, leave }: Visitor): void {
  const parser = new SaxesParser<{ xmlns: false; position: false }>({ xmlns: false, position: false });
  const open: Element[] = [];
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text ||= text.trim();
  };
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, parent: open.at(-1), text: '' };
    if (open.push(element) > MAX_DEPTH) throw new Malformed(`it is nested more deeply than the limit of ${MAX_DEPTH}`);
    enter(element);
  });
  parser.on('closetag', () => {
    const element = open.pop() as Element;
    leave?.(element);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    throw new Malformed(`it is cut off, or is not well-formed XML (${message.replace(/\.$/, '')})`);
  });
  let hasBegun = false;
  for (const chunk of chunks) {
    // XML allows no blank line before its declaration.
    const markup: string = hasBegun ? chunk : chunk.trimStart();
    hasBegun ||= markup !== '';
    parser.write(markup);
  }
  parser.close();
}

/** The nearest element of that name around it. */
export function around({ parent }: Element, name: string): Element | undefined {
  return !parent || parent.name === name ? parent : around(parent, name);
}
