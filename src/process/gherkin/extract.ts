import { type Fence, type Line, readLines, unstyled } from '../markdown.js';
import { Keywords, type Title } from './keywords.js';

export interface Heading {
  level: number;
  text: string;
  line: number;
}

export interface Extract {
  /** As many as the file has, with all that is not Gherkin blanked. */
  lines: string[];
  language: string;
  outlines: readonly string[];
  headings: Heading[];
  strays: number[];
}

const GHERKIN_FENCE = /^(gherkin|feature|cucumber)$/;
const TAGS = /^`?@[^\s`]+`?(\s+`?@[^\s`]+`?)*(\s+#.*)?$/;

/** Cucumber's own Markdown matcher reads none of the styles that people write, so we feed its classic one. */
export function extractGherkin(text: string, path: string): Extract {
  const keywords = new Keywords(text, path);
  const { language, outlines } = keywords;
  if (!/\.(md|markdown)$/i.test(path)) return { lines: text.split('\n'), language, outlines, headings: [], strays: [] };
  const lines = readLines(text);
  const sieve = new Sieve(keywords, lines);
  return {
    lines: lines.map((line) => sieve.sift(line)),
    language,
    outlines,
    headings: sieve.headings,
    strays: sieve.strays,
  };
}

/** Decides line by line what is Gherkin. */
class Sieve {
  readonly headings: Heading[] = [];
  readonly strays: number[] = [];
  readonly #fences: Set<Fence>;
  readonly #featureLine: number;
  /** `title`: a scenario or background has begun. `table`: rows may follow. */
  #state: 'outside' | 'title' | 'steps' | 'table' = 'outside';
  #previous: 'blank' | 'prose' | 'gherkin' = 'blank';
  #docString?: Fence | 'quotes';

  constructor(
    private readonly keywords: Keywords,
    private readonly lines: Line[],
  ) {
    this.#fences = new Set(
      lines.flatMap(({ fence, number }) => (fence?.start === number && this.#isGherkin(fence) ? fence : [])),
    );
    const features = lines.filter(
      ({ text, fence }) => (!fence || this.#fences.has(fence)) && this.#titleOf(text) === 'feature',
    );
    // A title such as "# Feature: Checkout" may stand above the real one.
    this.#featureLine = (features.find(({ heading }) => !heading) ?? features[0])?.number ?? 0;
  }

  sift(line: Line): string {
    const { fence, text } = line;
    if (this.#docString === 'quotes' || (fence && fence === this.#docString)) {
      if (text.trim() === '"""' && this.#docString === 'quotes') this.#docString = undefined;
      return text;
    }
    const kept = fence
      ? this.#fenced(line, fence)
      : this.#fences.size
        ? this.#betweenFences(line)
        : this.#unfenced(line);
    this.#previous = kept.trim() ? 'gherkin' : text.trim() && !line.heading && !fence ? 'prose' : 'blank';
    return kept;
  }

  /** A fence that names no language counts when it opens as Gherkin does. */
  #isGherkin({ language, start, end }: Fence): boolean {
    if (language) return GHERKIN_FENCE.test(language);
    if (this.keywords.isStep(this.lines[start - 2]?.text.trim() ?? '')) return false;
    const content = this.lines.slice(start, end - 1).map(({ text }) => text.trim());
    const first = content.find((text) => text && !/^[#@]/.test(text));
    return this.keywords.titleOf(first ?? '') !== undefined && content.some((text) => this.keywords.isStep(text));
  }

  #titleOf(text: string): Title | undefined {
    return this.keywords.titleOf(withoutHashes(text));
  }

  /** Inside a Gherkin fence everything is for the parser to judge. */
  #fenced({ number, text }: Line, fence: Fence): string {
    if (!this.#fences.has(fence)) {
      if (this.#state !== 'steps' || this.#previous !== 'gherkin' || !text.includes('```')) return '';
      this.#docString = fence;
      return text;
    }
    if (number === fence.start || number === fence.end) return '';
    const trimmed = text.trim();
    const title = this.keywords.titleOf(trimmed);
    if (title) return this.#title(title, trimmed, number);
    if (trimmed.startsWith('"""')) this.#docString = 'quotes';
    else if (this.#state === 'outside' && this.keywords.opensSteps(trimmed)) this.strays.push(number);
    // Each fence may repeat the feature's line and description.
    return this.#state === 'outside' && this.#featureLine && !/^[#@]/.test(trimmed) ? '' : text;
  }

  #betweenFences(line: Line): string {
    const { number, text } = line;
    const title = this.#titleOf(text);
    if (number === this.#featureLine || (title && this.#headsFence(number))) {
      return this.#title(title as Title, withoutHashes(text), number);
    }
    this.#noteHeading(line);
    return TAGS.test(text.trim()) ? text.replaceAll('`', '') : '';
  }

  /** The title stands outside, and its steps in the fence below. */
  #headsFence(number: number): boolean {
    const next = this.#nextText(number);
    return (
      next?.fence !== undefined &&
      this.#fences.has(next.fence) &&
      this.keywords.isStep(this.#nextText(next.number)?.text.trim() ?? '')
    );
  }

  #nextText(number: number): Line | undefined {
    let index = number;
    while (this.lines[index]?.text.trim() === '') index++;
    return this.lines[index];
  }

  #unfenced(line: Line): string {
    const { number, text, heading } = line;
    const trimmed = text.trim();
    const title = this.#titleOf(text);
    if (title && this.#isTitle(line, title)) return this.#title(title, withoutHashes(text), number);
    if (heading && (heading.level > 1 || number < this.#featureLine) && text.startsWith('#')) {
      this.#noteHeading(line);
      this.#state = 'outside';
      return '';
    }
    if (TAGS.test(trimmed)) return this.#leadsToTitle(number) ? trimmed.replaceAll('`', '') : '';
    if (trimmed.startsWith('#')) return number > this.#featureLine ? text : '';
    return trimmed ? this.#body(line) : '';
  }

  #isTitle({ number, text, heading }: Line, title: Title): boolean {
    if (title === 'feature') return number === this.#featureLine || !text.includes('#');
    if (number < this.#featureLine) return false;
    const next = this.#nextText(number)?.text.trim() ?? '';
    // "# Scenario: ..." above more comments is a scenario that was commented out.
    if (text.trimStart().startsWith('#') && (!heading || (heading.level === 1 && next.startsWith('#')))) return false;
    if (title === 'examples') return next.startsWith('|') || this.#previous === 'gherkin';
    // Prose opens with "Example:", "Rule:" or "Background:" too.
    if (title === 'rule') return !heading || heading.level > 1;
    const mayBeProse = title === 'background' || withoutHashes(text).startsWith('Example:');
    return !mayBeProse || this.#stepOf(next) !== undefined || next.startsWith('#');
  }

  #leadsToTitle(number: number): boolean {
    const next = this.#nextText(number)?.text.trim() ?? '';
    return /^(#|`?@)/.test(next) || this.#titleOf(next) !== undefined;
  }

  #title(title: Title, text: string, number: number): string {
    this.#state = title === 'examples' ? 'table' : title === 'feature' || title === 'rule' ? 'outside' : 'title';
    return title === 'feature' && number !== this.#featureLine ? '' : text;
  }

  #stepOf(trimmed: string): string | undefined {
    const bare = trimmed.replace(/^[-*] +/, '').replace(/^\*\*([^*]+)\*\*/, '$1');
    return this.keywords.isStep(bare) ? bare : undefined;
  }

  #body({ number, text }: Line): string {
    const trimmed = text.trim();
    const inScenario = this.#state === 'title' || this.#state === 'steps';
    const isStar = trimmed.startsWith('* ') && this.#previous === 'gherkin';
    const step = this.#stepOf(trimmed) ?? (isStar ? trimmed : undefined);
    if (step && inScenario) {
      this.#state = 'steps';
      return step;
    }
    if (step && this.#previous !== 'prose' && number > this.#featureLine && this.keywords.opensSteps(trimmed)) {
      this.strays.push(number);
    }
    if (
      trimmed.startsWith('|') &&
      (this.#state === 'table' || (this.#state === 'steps' && this.#previous === 'gherkin'))
    ) {
      // Markdown's line below the header is no row.
      return /^[\s:|-]+$/.test(trimmed) && trimmed.includes('--') ? '#' : text;
    }
    if (trimmed.startsWith('"""') && this.#state === 'steps') {
      this.#docString = 'quotes';
      return text;
    }
    // A paragraph ends the scenario; a description or a wrapped step does not.
    if (this.#state !== 'title' && this.#previous === 'blank') this.#state = 'outside';
    return '';
  }

  #noteHeading({ heading, number }: Line): void {
    if (heading) this.headings.push({ level: heading.level, text: unstyled(heading.title), line: number });
  }
}

function withoutHashes(text: string): string {
  return text.replace(/^[\s#]+/, '').trimEnd();
}
