import type { Line } from '../markdown.js';
import { tagsOf } from './page.js';
import { Sieve } from './sieve.js';

/** Scenarios in `gherkin` fences, with prose between. */
export class FencedSieve extends Sieve {
  protected keep(line: Line): string {
    const { fence, number } = line;
    if (!fence) return this.#between(line);
    return this.page.fences.has(fence) && number !== fence.start && number !== fence.end ? this.#inside(line) : '';
  }

  /** In a scenario, everything is for the parser to judge. */
  #inside(line: Line): string {
    const trimmed = line.text.trim();
    const title = this.page.keywords.titleOf(trimmed);
    if (title) return this.title(line, title);
    if (this.state !== 'outside' || !this.page.featureLine || /^[#@]/.test(trimmed)) return line.text;
    this.noteStray(line);
    return '';
  }

  #between(line: Line): string {
    const title = this.page.titleOf(line);
    if (title && (line.number === this.page.featureLine || this.#headsSteps(line))) return this.title(line, title);
    this.noteHeading(line);
    const tags = tagsOf(line);
    return tags && this.#leadsToGherkin(line) ? tags : '';
  }

  /** The title stands outside, and its steps in the fence below. */
  #headsSteps(line: Line): boolean {
    const next = this.page.textBelow(line);
    return !!next?.fence && this.page.fences.has(next.fence) && !!this.page.stepOf(this.page.textBelow(next));
  }

  #leadsToGherkin(line: Line): boolean {
    const next = this.page.textBelow(line);
    if (!next) return false;
    if (next.fence) return this.page.fences.has(next.fence) && !this.#headsSteps(line);
    return !!(tagsOf(next) ?? this.page.titleOf(next));
  }
}
