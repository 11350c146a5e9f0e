import { SaxesParser } from 'saxes';
import { messageOf } from '../../finding.js';
import { Malformed } from '../section.js';

export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  /** The nearest element around it of those that were asked for. */
  parent?: Element;
  /** The markup inside it, for a later look. No tree is built, since few of a report's sections are wanted. */
  content: string;
  /** Its text, without the spaces around it. */
  text: string;
}

/** The elements with those names, in order. saxes loads no DTD and expands no declared entity. */
export function elementsIn(markup: string, names: string[], { fragment = false } = {}): Element[] {
  const source = markup.trimStart();
  const parser = new SaxesParser<{ xmlns: false; position: false; fragment: boolean }>({
    xmlns: false,
    position: false,
    fragment,
  });
  const found: Element[] = [];
  const open: [element: Element, start: number][] = [];
  const addText = (text: string): void => {
    const element = open.at(-1)?.[0];
    if (element && text.trim()) element.text = text.trim();
  };
  parser.on('opentag', ({ name, attributes }) => {
    if (!names.includes(name)) return;
    const element = { name, attributes, parent: open.at(-1)?.[0], content: '', text: '' };
    found.push(element);
    open.push([element, parser.position]);
  });
  parser.on('closetag', ({ name, isSelfClosing }) => {
    if (!names.includes(name)) return;
    const [element, start] = open.pop() as [Element, number];
    if (!isSelfClosing) element.content = source.slice(start, source.lastIndexOf('</', parser.position - 1));
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  try {
    parser.write(source).close();
  } catch (error) {
    throw new Malformed(`it is cut off, or is not well-formed XML (${messageOf(error).replace(/\.$/, '')})`);
  }
  return found;
}

export function elementsInside({ content }: Element, ...names: string[]): Element[] {
  return elementsIn(content, names, { fragment: true });
}
