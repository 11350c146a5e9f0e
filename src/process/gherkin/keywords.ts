import { dialects } from '@cucumber/gherkin';
import { Unreadable } from '../../finding.js';

const TITLES = ['feature', 'rule', 'background', 'scenario', 'scenarioOutline', 'examples'] as const;
export type Title = (typeof TITLES)[number];

const LANGUAGE = /^[ \t]*#[ \t]*language[ \t]*:[ \t]*([\w-]+)[ \t]*$/m;

/** The keywords of one of Gherkin's languages. The methods take a trimmed line. */
export class Keywords {
  readonly language: string;
  readonly outlines: readonly string[];
  readonly #titles: Map<string, Title>;
  readonly #steps: string[];
  readonly #givenOrThen: string[];

  /** The language is the one that the text's `# language:` line names, or English. */
  constructor(text: string, path: string) {
    const header = LANGUAGE.exec(text);
    this.language = header?.[1] ?? 'en';
    const dialect = Object.hasOwn(dialects, this.language) ? dialects[this.language] : undefined;
    if (!dialect) {
      const line = text.slice(0, header?.index).split('\n').length;
      throw new Unreadable(path, `Gherkin has no language "${this.language}"`, line);
    }
    const { given, when, then, and, but, scenarioOutline } = dialect;
    const words = (list: readonly string[]): string[] => list.filter((word) => word !== '* ');
    this.outlines = scenarioOutline;
    this.#titles = new Map(TITLES.flatMap((title) => dialect[title].map((word) => [word, title] as const)));
    this.#givenOrThen = words([...given, ...then]);
    this.#steps = words([...given, ...when, ...then, ...and, ...but]);
  }

  titleOf(line: string): Title | undefined {
    const colon = line.indexOf(':');
    return colon < 0 ? undefined : this.#titles.get(line.slice(0, colon));
  }

  /** Less `* `, which in Markdown is as likely a bullet. */
  isStep(line: string): boolean {
    return this.#steps.some((word) => line.startsWith(word));
  }

  isGivenOrThen(line: string): boolean {
    return this.#givenOrThen.some((word) => line.startsWith(word));
  }
}
