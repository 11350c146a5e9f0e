import type { LanguageId } from '../languages.js';
import type { Dialect } from './dialect.js';

export const DIALECTS: Record<LanguageId, () => Promise<{ dialect: Dialect }>> = {
  javascript: () => import('../languages/javascript/tests.js'),
  python: () => import('../languages/python/tests.js'),
  go: () => import('../languages/go/tests.js'),
  java: () => import('../languages/java/tests.js'),
  kotlin: () => import('../languages/kotlin/tests.js'),
  csharp: () => import('../languages/csharp/tests.js'),
  rust: () => import('../languages/rust/tests.js'),
  ruby: () => import('../languages/ruby/tests.js'),
  php: () => import('../languages/php/tests.js'),
};
