import type { Fence, Line } from '../markdown.js';
import type { Title } from './keywords.js';
import { bareTitle, isBold, tagsOf } from './page.js';
import { isSentence, Sieve } from './sieve.js';

/** How far below "Example:" its first step may be. */
const DESCRIPTION_LINES = 20;

/** Gherkin and prose side by side. Whatever is not plainly Gherkin is skipped. */
export class UnfencedSieve extends Sieve {
  #docString?: Fence;
  #lastStep = '';

  protected keep(line: Line): string {
    const { page } = this;
    const { number, text, heading, fence } = line;
    if (fence) return this.#fenced(line, fence);
    const title = page.titleOf(line);
    if (title && this.#isTitle(line, title)) return this.title(line, title);
    if (heading && text.startsWith('#') && (heading.level > 1 || number < page.featureLine)) {
      this.noteHeading(line);
      this.state = 'outside';
      return '';
    }
    const tags = tagsOf(line);
    if (tags) return this.#leadsToTitle(line) ? tags : '';
    if (text.trimStart().startsWith('#')) return number > page.featureLine ? text : '';
    return text.trim() ? this.#body(line) : '';
  }

  /** Directly below a step, a fence is its doc string. */
  #fenced({ number, text }: Line, fence: Fence): string {
    const followsStep = this.state === 'steps' && this.page.stepOf(this.page.lines[number - 2]);
    if (number === fence.start && followsStep && /^\s*```(?!`)/.test(text)) this.#docString = fence;
    return fence === this.#docString ? text : '';
  }

  #isTitle(line: Line, title: Title): boolean {
    const { page } = this;
    const { number, text, heading } = line;
    if (title === 'feature') return number === page.featureLine || !text.trimStart().startsWith('#');
    if (number < page.featureLine) return false;
    const next = page.textBelow(line)?.text.trim() ?? '';
    // "# Scenario: ..." above more comments is a scenario that was commented out.
    if (text.trimStart().startsWith('#') && (!heading || (heading.level === 1 && next.startsWith('#')))) return false;
    if (isBold(line)) return this.#isBoldTitle(line, title);
    // Prose opens with "Examples:", "Example:" or "Background:" too, and a comment with "Rule:".
    if (title === 'examples') return next.startsWith('|') || (this.state === 'steps' && this.previous === 'gherkin');
    if (title === 'rule') return heading?.level !== 1;
    return (title !== 'background' && !bareTitle(line).startsWith('Example:')) || this.#hasSteps(line);
  }

  /** A label in bold is as often prose, so it counts only where Gherkin follows. */
  #isBoldTitle(line: Line, title: Title): boolean {
    if (title === 'rule') return this.#leadsToTitle(line);
    if (title !== 'examples') return this.#hasSteps(line);
    return this.state !== 'outside' && !!this.page.textBelow(line)?.text.trim().startsWith('|');
  }

  #hasSteps(title: Line): boolean {
    const start = (this.page.textBelow(title)?.number ?? Infinity) - 1;
    for (const line of this.page.lines.slice(start, start + DESCRIPTION_LINES)) {
      const step = this.page.stepOf(line);
      if (step && (/^\s/.test(line.text) || line.number === start + 1 || !isSentence(step))) return true;
      if (!line.text.trim() || this.page.titleOf(line)) break;
    }
    return false;
  }

  #leadsToTitle(line: Line): boolean {
    const next = this.page.textBelow(line);
    return !!next && (next.text.trimStart().startsWith('#') || !!(tagsOf(next) ?? this.page.titleOf(next)));
  }

  #body(line: Line): string {
    const trimmed = line.text.trim();
    const isAttached = this.state === 'steps' && this.previous === 'gherkin';
    if (trimmed.startsWith('|') && (isAttached || this.state === 'table')) {
      // Markdown's line below the header is no row.
      return /^[\s:|-]+$/.test(trimmed) && trimmed.includes('--') ? '#' : line.text;
    }
    if (trimmed.startsWith('"""') && this.state === 'steps') return line.text;
    if (this.state === 'outside' || this.state === 'table') {
      this.noteStray(line);
      if (this.previous === 'blank') this.state = 'outside';
      return '';
    }
    const step = this.page.stepOf(line) ?? (trimmed.startsWith('* ') && this.previous === 'gherkin' ? trimmed : '');
    if (!step || this.#isProse(line)) return '';
    this.state = 'steps';
    this.#lastStep = line.text.trimEnd();
    return step;
  }

  /** A paragraph may open a line with "When" or "And". A step that follows one is set like the steps before it. */
  #isProse({ text }: Line): boolean {
    if (this.previous === 'gherkin' || /^\s/.test(text)) return false;
    if (this.state === 'title') return this.previous === 'prose' && isSentence(text.trimEnd());
    return (
      this.previous === 'prose' ||
      /^\s/.test(this.#lastStep) ||
      isSentence(text.trimEnd()) !== isSentence(this.#lastStep)
    );
  }
}
