import { linesOf, splitVerbatim } from '../markdown.js';
import { FencedSieve } from './fenced.js';
import { Keywords } from './keywords.js';
import { Page } from './page.js';
import type { Heading } from './sieve.js';
import { UnfencedSieve } from './unfenced.js';

export interface Extract {
  /** As many as the file has, with all that is not Gherkin blanked. */
  lines: string[];
  keywords: Keywords;
  headings: Heading[];
  strays: number[];
}

/** Cucumber's own Markdown matcher reads none of the styles that people write, so we feed its classic one. */
export function extractGherkin(written: string, path: string): Extract {
  // Pasted from a web page, a keyword may be followed by a no-break space. One in a step's text is data.
  const text = written.replace(/^([ \t\u00a0]*\S+)\u00a0/gm, '$1 ');
  const keywords = new Keywords(text, path);
  const lines = splitVerbatim(text, path);
  if (!/\.(md|markdown)$/i.test(path)) return { lines, keywords, headings: [], strays: [] };
  const page = new Page(linesOf(lines), keywords);
  const sieve = page.fences.size ? new FencedSieve(page) : new UnfencedSieve(page);
  return {
    lines: page.lines.map((line) => sieve.sift(line)),
    keywords,
    headings: sieve.headings,
    strays: sieve.strays,
  };
}
