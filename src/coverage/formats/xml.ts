import { CUT_OFF, Malformed } from '../format.js';

// Reports run to hundreds of megabytes, of which a few sections are wanted, so tags are sought and no tree is built.
// Nothing here knows of DTDs, so none is loaded and no declared entity is expanded.

export interface Tag {
  /** With a leading `/` for a closing tag. */
  name: string;
  /** The offset after the tag. */
  end: number;
  isEmpty: boolean;
  attribute: (name: string) => string | undefined;
}

const SKIPPED: Record<string, string> = { '!--': '-->', '![CDATA[': ']]>' };
const MAX_TAG_LENGTH = 65_536;

/** The tags from `start` on whose name is one of `names`, which are joined by `|`. */
export function* tags(text: string, names: string, start = 0): Generator<Tag> {
  const opening = new RegExp(`<(!--|!\\[CDATA\\[|(?:${names})(?=[\\s/>]))`, 'g');
  opening.lastIndex = start;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const name = match[1] as string;
    const from = opening.lastIndex;
    const closer = SKIPPED[name];
    const end = closer ? text.indexOf(closer, from) + 1 : tagEnd(text, from);
    if (end === 0) throw new Malformed(CUT_OFF);
    opening.lastIndex = end;
    if (closer) continue;
    yield { name, end, isEmpty: text[end - 2] === '/', attribute: (key) => attributeIn(text.slice(from, end), key) };
  }
}

/** The tags with those names inside an element that does not nest. */
export function* inside(text: string, element: Tag, names: string): Generator<Tag> {
  if (element.isEmpty) return;
  for (const tag of tags(text, `${names}|/?${element.name}`, element.end)) {
    if (tag.name === `/${element.name}`) return;
    if (tag.name === element.name) break;
    yield tag;
  }
  throw new Malformed(`it has a <${element.name}> that is not closed`);
}

export function textIn(text: string, { end, isEmpty }: Tag): string {
  if (isEmpty) return '';
  const content = text.slice(end, text.indexOf('</', end)).trim();
  return content.startsWith('<![CDATA[') ? content.slice(9, -3) : unescaped(content);
}

export function requireEnd(text: string, root: string): void {
  const closed = new RegExp(`(</${root}\\s*>|<${root}\\b[^<>]*/>)\\s*(<!--[^<>]*-->\\s*)*$`);
  if (!closed.test(text.trimEnd().slice(-2000))) throw new Malformed(CUT_OFF);
}

function tagEnd(text: string, from: number): number {
  let quote = '';
  for (let at = from; at < text.length; at++) {
    if (at > from + MAX_TAG_LENGTH) throw new Malformed(`it has a tag of over ${MAX_TAG_LENGTH} characters`);
    const character = text[at];
    if (quote) quote = character === quote ? '' : quote;
    else if (character === '>') return at + 1;
    else if (character === '"' || character === "'") quote = character;
  }
  return 0;
}

function attributeIn(source: string, wanted: string): string | undefined {
  const attribute = /\s+([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/y;
  for (let match = attribute.exec(source); match; match = attribute.exec(source)) {
    if (match[1] === wanted) return unescaped(match[2] ?? match[3] ?? '');
  }
  return undefined;
}

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

function unescaped(text: string): string {
  return text.replace(
    /&(lt|gt|amp|quot|apos|#\d{1,6}|#x[\da-fA-F]{1,5});/g,
    (_, name: string) => ENTITIES[name] ?? String.fromCodePoint(Number(`0${name.slice(1)}`)),
  );
}
