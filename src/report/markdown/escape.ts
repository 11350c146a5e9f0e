import { plain } from '../plain.js';

/** Outside code, GitHub makes a mention, a reference, a link, an emoji or a formula of a word with one of these. */
const LIVE = /@|#\d|gh-\d|:\/\/|www\.|:[\w+-]+:|\$|(?:mailto|xmpp):/i;

/** Renders as nothing, and keeps its neighbours apart. */
const BREAK = '<!-- -->';

/** Prose that renders as it was written, on one line. Only `code` in backticks keeps its meaning. */
export function prose(text: string): string {
  const pieces = plain(text)
    .trim()
    .split(/(?<=^|[\s(])`([^`]+)`(?=$|[\s).,:;?!'])/);
  return pieces.map((piece, at) => (at % 2 ? code(piece) : words(piece, at > 0, at < pieces.length - 1))).join('');
}

/** Two spans that touch would be read as one. */
function words(text: string, afterCode: boolean, beforeCode: boolean): string {
  const written = text.replace(/\S+/g, (word) => (LIVE.test(word) ? code(word) : inert(word)));
  const [open, close] = [afterCode && written.startsWith('`'), beforeCode && written.endsWith('`')];
  return (open ? BREAK : '') + written + (close ? BREAK : '');
}

function inert(word: string): string {
  return word.replace(/[&<>`]/g, entity).replace(/[\\*_[\]|~]/g, '\\$&');
}

/** Safe in a table's cell and in a link's text too. */
export function code(text: string): string {
  const line = plain(text);
  if (!/[`|<]|^\s|\s$|^$/.test(line)) return `\`${line}\``;
  // Markdown is still read inside the tag, and an address is found even when it is written in entities.
  return `<code>${line.replace(/[!-/:-@[-`{-~]/g, entity).replaceAll(entity('@'), `$&${BREAK}`)}</code>`;
}

function entity(mark: string): string {
  return `&#${mark.codePointAt(0)};`;
}

/** Quoted, so that no line of it starts a line of a log, where `::` would be a command. */
export function block(text: string, language: string): string[] {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => plain(line.replaceAll('\t', '  ')));
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return [fence + language, ...lines, fence].map((line) => `> ${line}`);
}

export function link(text: string, url: string | undefined): string {
  return url && /^https?:\/\/[\w.:/%?=#~-]+$/.test(url) ? `[${text}](${url})` : text;
}

/** A node's text in a Mermaid diagram. */
export function label(text: string): string {
  return `"${plain(text).replace(/[^\p{L}\p{N} ./✓✗-]/gu, (mark) => `#${mark.codePointAt(0)};`) || ' '}"`;
}
