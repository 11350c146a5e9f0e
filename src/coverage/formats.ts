import type { Format } from './format.js';
import { clover } from './formats/clover.js';
import { cobertura } from './formats/cobertura.js';
import { coveragePy } from './formats/coverage-py.js';
import { goProfile } from './formats/go-profile.js';
import { istanbul } from './formats/istanbul.js';
import { jacoco } from './formats/jacoco.js';
import { lcov } from './formats/lcov.js';
import { simpleCov } from './formats/simplecov.js';

/** The first that matches is taken. */
export const FORMATS: readonly Format[] = [istanbul, coveragePy, simpleCov, goProfile, lcov, clover, cobertura, jacoco];

const OPENING_LENGTH = 16_384;

/** By content, since `coverage.xml` and `coverage.json` each name several formats. */
export function formatOf(text: string): Format | undefined {
  const opening = text.slice(0, OPENING_LENGTH);
  return FORMATS.find((format) => format.opening.test(opening));
}
