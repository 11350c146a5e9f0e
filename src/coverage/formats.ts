import type { ReadFormat } from './section.js';

export interface Format {
  name: string;
  /** Matches the start of a report. */
  opening: RegExp;
  load: () => Promise<{ read: ReadFormat }>;
}

/** The first that matches is taken. */
export const FORMATS: readonly Format[] = [
  {
    name: 'istanbul JSON',
    opening: /^\s*\{(\s*\}\s*$|[\s\S]*"(statementMap|fnMap|branchMap)"\s*:)/,
    load: () => import('./formats/istanbul.js'),
  },
  {
    name: 'coverage.py JSON',
    opening: /^\s*\{[\s\S]*"(executed_lines|missing_lines|show_contexts)"\s*:/,
    load: () => import('./formats/coverage-py.js'),
  },
  {
    name: 'SimpleCov',
    opening: /^\s*\{[\s\S]*"(coverage"\s*:\s*\{|simplecov_version")/,
    load: () => import('./formats/simplecov.js'),
  },
  { name: 'Go profile', opening: /^\s*mode: *(set|count|atomic)\b/, load: () => import('./formats/go-profile.js') },
  { name: 'lcov', opening: /^[ \t]*(TN|SF):/m, load: () => import('./formats/lcov.js') },
  { name: 'Clover', opening: /<coverage\b[^<>]*>\s*<project[\s>/]/, load: () => import('./formats/clover.js') },
  { name: 'Cobertura', opening: /<coverage[\s>/]/, load: () => import('./formats/cobertura.js') },
  { name: 'JaCoCo', opening: /<report[\s>]/, load: () => import('./formats/jacoco.js') },
];

const OPENING_LENGTH = 16_384;

/** By content, since `coverage.xml` and `coverage.json` each name several formats. */
export function formatOf(text: string): Format | undefined {
  const opening = text.slice(0, OPENING_LENGTH);
  return FORMATS.find((format) => format.opening.test(opening));
}
