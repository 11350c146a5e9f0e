import { readDocument, splitDocument } from '../markdown.js';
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
  // Pasted from a web page, a keyword may be followed by a no-break space.
  const text = written.replace(/^([ \t\u00a0]*\S+)\u00a0/gm, '$1 ');
  const keywords = new Keywords(text, path);
  if (!/\.(md|markdown)$/i.test(path)) return { lines: splitDocument(text, path), keywords, headings: [], strays: [] };
  const page = new Page(readDocument(text, path), keywords);
  const sieve = page.fences.size ? new FencedSieve(page) : new UnfencedSieve(page);
  return {
    lines: page.lines.map((line) => sieve.sift(line)),
    keywords,
    headings: sieve.headings,
    strays: sieve.strays,
  };
}
