import fc from 'fast-check';
import { marked } from 'marked';
import { code, label, prose } from '../../src/report/markdown/escape.js';
import { render } from '../../src/report/markdown.js';
import { plain } from '../../src/report/plain.js';
import { render as renderText } from '../../src/report/text.js';
import { runs } from '../support/fuzz.js';
import { finding, gate, reportOf } from './sample.js';

const settings = runs();

const PIECES = [
  ...'`|\\*_~[]()<>&!#$:@"\'-=. \t\r\n\u202e\u2028é😀',
  ...'``` @octocat #12 GH-12 :tada: https://example.com www.example.com a@example.com <img> </details> <!-- --> &amp;'.split(
    ' ',
  ),
  ...['\n::error::x', '##[error]', '[x](y)', '\n# ', ' `a` ', 'word'],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));

const NAMED = { amp: '&', lt: '<', gt: '>', quot: '"' };
const tagsOf = (html) => html.match(/(?<=<)\/?\w+/g).filter((tag) => !/code/.test(tag));
const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:#(\d+)|(\w+));/g, (_, number, name) => (number ? String.fromCodePoint(number) : NAMED[name]));
const withoutTicks = (text) => text.replaceAll('`', '');

test('prose and code render as they were written, with nothing live outside code', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const html = marked.parse(`(${prose(text)})`);
      expect(tagsOf(html)).toEqual(['p', '/p']);
      expect(withoutTicks(textOf(html))).toBe(withoutTicks(`(${plain(text).trim()})\n`));
      expect(textOf(html.replace(/<code>.*?<\/code>/g, ' '))).not.toMatch(/@\w|#\d|gh-\d|:\w+:|:\/\/|\$/i);
      expect(textOf(marked.parse(`(${code(text)})`))).toBe(`(${plain(text)})\n`);
    }),
    settings,
  );
});

function reportWith(text) {
  const word = `x${text}`;
  const findings = [finding({ file: word, message: word, fix: word, diff: ` ${word}`, loop: [word, word] })];
  const exhibits = [
    { kind: 'note', text: word },
    { kind: 'table', title: word, columns: [word], rows: [[word]] },
    { kind: 'pipeline', title: word, steps: [{ label: word, state: 'done' }] },
    { kind: 'pipeline', title: word, steps: [{ label: word, state: 'open' }] },
  ];
  const gates = [
    gate('arch-fitness', 'fail', { findings, exhibits, summary: `${word}. ${word}x` }),
    gate('crap-diff', 'error', { reason: `${word}\n${word}` }),
  ];
  return { ...reportOf('error', ...gates), scope: word };
}

test("no text alters a page's structure, or gives a runner a command", () => {
  const structure = tagsOf(marked.parse(render(reportWith(''))));
  fc.assert(
    fc.property(hostile, (text) => {
      const report = reportWith(text);
      const page = render(report);
      expect(tagsOf(marked.parse(page))).toEqual(structure);
      expect(page + renderText(report)).not.toMatch(/^\s*::|##\[/m);
      expect(label(text)).toMatch(/^"[^"<>`\n]+"$/);
    }),
    settings,
  );
});
