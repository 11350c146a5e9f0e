import { repoWith } from './repo.js';

// The spine is tested through one simple rule: no source line may hold the word BAD.
export const POLICY = '.github/gatehouse.yml';
export const NO_BAD = 'architecture:\n  forbidden_patterns:\n    - pattern: BAD\n';

/** `base` and the rule on `main`, with a new branch checked out. */
export function guarded(base = {}) {
  return repoWith({ [POLICY]: NO_BAD, ...base }).branch('topic');
}

/** Such as "error src/a.ts:3". */
export async function marks(repo, ...args) {
  const { gate, found } = await repo.check('arch-fitness', ...args);
  if (gate.verdict === 'error') throw new Error(gate.reason);
  return found.map((each) => each.replace(' arch/forbidden-pattern', ''));
}

/** Enough distinct lines for git to follow a rename. */
export function filler(name, count = 20) {
  return Array.from({ length: count }, (_, index) => `// ${name} ${index}\n`).join('');
}
