import { cleaned, type Line, unstyled } from '../markdown.js';
import type { Title } from './keywords.js';
import { bareTitle, type Page, tagsOf } from './page.js';

export interface Heading {
  level: number;
  text: string;
  line: number;
}

/** Decides line by line what is Gherkin. A subclass knows one way of putting that in Markdown. */
export abstract class Sieve {
  readonly headings: Heading[] = [];
  /** The first line of each run of steps or examples that stands in no scenario. */
  readonly strays: number[] = [];
  /** `title`: a scenario or background has begun, and has no step yet. `table`: rows of examples may follow. */
  protected state: 'outside' | 'title' | 'steps' | 'table' = 'outside';
  protected previous: 'blank' | 'prose' | 'gherkin' = 'blank';
  #inDocString = false;

  constructor(protected readonly page: Page) {}

  /** What the parser gets for the line. */
  sift(line: Line): string {
    if (this.#inDocString) {
      this.#inDocString = !line.text.trim().startsWith('"""');
      return line.text;
    }
    const kept = this.keep(line);
    this.#inDocString = (!line.fence || this.page.fences.has(line.fence)) && kept.trim().startsWith('"""');
    const isBreak = !line.text.trim() || line.heading || line.fence?.start === line.number;
    this.previous = kept.trim() ? 'gherkin' : isBreak ? 'blank' : 'prose';
    return kept;
  }

  protected abstract keep(line: Line): string;

  protected title(line: Line, title: Title): string {
    if (title === 'examples' && this.state === 'outside') {
      this.strays.push(line.number);
      return '';
    }
    this.state = title === 'examples' ? 'table' : title === 'feature' || title === 'rule' ? 'outside' : 'title';
    // Each fence may repeat the feature's line.
    return title === 'feature' && line.number !== this.page.featureLine ? '' : bareTitle(line);
  }

  protected noteHeading({ heading, number }: Line): void {
    if (heading) this.headings.push({ level: heading.level, text: unstyled(cleaned(heading.title)), line: number });
  }

  /** For a line outside any scenario. A description may well open with "When", so only a plain case counts. */
  protected noteStray(line: Line): void {
    const { page } = this;
    const step = page.stepOf(line);
    if (!step || isSentence(step) || this.previous === 'prose' || line.number < page.featureLine) return;
    const next = page.below(line);
    const endsThere = !next?.text.trim() || next.fence?.end === next.number || page.titleOf(next) || tagsOf(next);
    if (page.stepOf(next) || (endsThere && page.keywords.isGivenOrThen(step))) this.strays.push(line.number);
  }
}

export function isSentence(text: string): boolean {
  return /[.?!。]$/.test(text);
}
