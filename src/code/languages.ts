export type LanguageId = 'javascript' | 'python' | 'go' | 'java' | 'kotlin' | 'csharp' | 'rust' | 'ruby' | 'php';

export interface Language {
  /** `javascript` takes in TypeScript, and the scripts of Vue and Svelte files. */
  id: LanguageId;
  extensions: string[];
  /** Matches the name of a test file. */
  testFile?: RegExp;
}

export const LANGUAGES: readonly Language[] = [
  {
    id: 'javascript',
    extensions: ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'vue', 'svelte'],
    testFile:
      /(^|[._-])(test|test-d|tst)\.\w+$|\.(spec|e2e-spec|e2e|cy|bench|stories|steps)\.\w+$|^test-.*\.[cm]?js$|^setupTests\./,
  },
  { id: 'python', extensions: ['py'], testFile: /^(test_.*|.*_test|tests|conftest)\.py$/ },
  { id: 'go', extensions: ['go'], testFile: /_test\.go$/ },
  { id: 'java', extensions: ['java'], testFile: /(Tests?|IT|TestCase)\.java$/ },
  { id: 'kotlin', extensions: ['kt'], testFile: /(Tests?|IT)\.kt$/ },
  { id: 'csharp', extensions: ['cs'], testFile: /Tests?\.cs$/ },
  { id: 'rust', extensions: ['rs'], testFile: /^(tests?|.*_tests?)\.rs$/ },
  { id: 'ruby', extensions: ['rb'], testFile: /_(spec|test)\.rb$/ },
  { id: 'php', extensions: ['php'], testFile: /Test\.php$/ },
];

const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((each) => [each, language])));

export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') ? path.slice(dot + 1).toLowerCase() : '';
}

/** The language of a file that we can parse. */
export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION.get(extensionOf(path));
}
