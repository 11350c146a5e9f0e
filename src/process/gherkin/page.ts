import type { Fence, Line } from '../markdown.js';
import type { Keywords, Title } from './keywords.js';

const GHERKIN_FENCE = /^(gherkin|feature|cucumber)$/;

/** A Markdown file, and where its Gherkin is. */
export class Page {
  /** Those that hold Gherkin. */
  readonly fences: Set<Fence>;
  /** The `Feature:` line that counts, or 0. */
  readonly featureLine: number;

  constructor(
    readonly lines: Line[],
    readonly keywords: Keywords,
  ) {
    const fences = new Set(lines.flatMap(({ fence }) => fence ?? []));
    this.fences = new Set([...fences].filter((fence) => this.#isGherkin(fence)));
    const features = lines.filter(
      (line) => (!line.fence || this.fences.has(line.fence)) && this.titleOf(line) === 'feature',
    );
    // A title such as "# Feature: Checkout" or "**Feature:** Checkout" may stand above the real one.
    this.featureLine = (features.find((line) => !line.heading && !isBold(line)) ?? features[0])?.number ?? 0;
  }

  /** A keyword may be written as a heading, or in bold. */
  titleOf(line: Line | undefined): Title | undefined {
    return line && this.keywords.titleOf(bareTitle(line));
  }

  /** The line as a step, without a bullet or bold marks; nothing if it does not open as one. */
  stepOf(line: Line | undefined): string | undefined {
    const bare = (line?.text.trim() ?? '').replace(/^[-*] +/, '').replace(/^\*\*([^*]+)\*\*/, '$1');
    return this.keywords.isStep(bare) ? bare : undefined;
  }

  below({ number }: Line): Line | undefined {
    return this.lines[number];
  }

  /** The next line that is not blank. */
  textBelow({ number }: Line): Line | undefined {
    let index = number;
    while (this.lines[index]?.text.trim() === '') index++;
    return this.lines[index];
  }

  /** A fence that names no language counts when it opens as Gherkin does, and is not a step's doc string. */
  #isGherkin({ language, start, end }: Fence): boolean {
    if (language) return GHERKIN_FENCE.test(language);
    if (this.stepOf(this.lines[start - 2])) return false;
    const content = this.lines.slice(start, end - 1);
    const first = content.find(({ text }) => !/^\s*([#@]|$)/.test(text));
    return this.titleOf(first) !== undefined && content.some((line) => this.stepOf(line));
  }
}

/** Without a heading's hashes, and without bold marks round its keyword or round all of it. */
export function bareTitle({ text }: Line): string {
  return text
    .replace(/^[\s#]+/, '')
    .replace(/^(\*\*|__)(.+?)\1/, '$2')
    .trimEnd();
}

export function isBold({ text }: Line): boolean {
  return /^[\s#]*(\*\*|__)/.test(text);
}

/** The line without backticks, if it holds tags and at most a comment. */
export function tagsOf({ text }: Line): string | undefined {
  const bare = text.replaceAll('`', '').trim();
  const words = (bare.split(/\s#/)[0] as string).split(/\s/).filter(Boolean);
  return words.length && words.every((word) => /^@./.test(word)) ? bare : undefined;
}
