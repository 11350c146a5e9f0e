import { nameOf } from '../../change/paths.js';
import { conventionalRole } from '../../code/roles.js';

const TEST_DATA = /(^|\/)(_*(tests?|specs?|fixtures?|snapshots)_*|testdata)\/|\.(feature|snap)$/i;

/** Test code, or data that tests read. */
export function isTestMaterial(path: string): boolean {
  const role = conventionalRole(path);
  return role === 'test' || (TEST_DATA.test(path) && (role !== 'production' || /fixture/i.test(path)));
}

/** A Rust file up to its test module, which by convention comes last. */
export function codeBeforeTests(text: string): string {
  return text.slice(0, /^#\[cfg\(test\)\]\s*mod \w+ \{/m.exec(text)?.index);
}

/** `fee` for `fee.ts`, `test_fee.py` and `FeeTest.java`. */
export function stemOf(path: string): string {
  return nameOf(path)
    .replace(/\..*/, '')
    .replace(/^test[_-]|[_-]?([tT]ests?|[sS]pec)$/g, '')
    .toLowerCase();
}
