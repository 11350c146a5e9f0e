import { extensionOf } from '../change/paths.js';
import type { Family, Language } from './language.js';
import { csharp } from './languages/csharp/language.js';
import { go } from './languages/go/language.js';
import { java } from './languages/java/language.js';
import { javascript } from './languages/javascript/language.js';
import { kotlin } from './languages/kotlin/language.js';
import { php } from './languages/php/language.js';
import { python } from './languages/python/language.js';
import { ruby } from './languages/ruby/language.js';
import { rust } from './languages/rust/language.js';

export const LANGUAGES = [javascript, python, go, java, kotlin, csharp, rust, ruby, php] as const;

export type LanguageId = (typeof LANGUAGES)[number]['id'];

export const FAMILIES: readonly Family[] = [...new Set(LANGUAGES.map(({ family }) => family))];

const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((each) => [each, language])));

/** The language of a file that we can parse. */
export function languageOf(path: string): Language<LanguageId> | undefined {
  return BY_EXTENSION.get(extensionOf(path));
}

/** Nothing for a file whose imports we cannot read. */
export function familyOf(path: string): Family | undefined {
  return languageOf(path)?.family;
}
