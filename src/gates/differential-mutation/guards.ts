import type { Change } from '../../change/change.js';
import { conventionalRole } from '../../code/roles.js';
import { type Draft, Unreadable } from '../../finding.js';
import { rules } from './rules.js';
import { newDirectives } from './source/directives.js';
import { isMutable } from './source/inputs.js';

const MUTANT_SWITCH = /__STRYKER_ACTIVE_MUTANT__|__stryker__|__gatehouse__|\bstryMutAct_/;

/** Edits that would blind the gate, found without running anything. */
export async function guardFindings(change: Change): Promise<Draft[]> {
  const paths = change.files.filter(({ path, after }) => after && isMutable(path)).map(({ path }) => path);
  const lists = paths
    .flatMap((path) => [exemptionsIn(change, path), switchesIn(change, path)])
    .map((list) =>
      list.catch((error: unknown) => {
        // Where it has to be mutated or loaded, that reports it.
        if (error instanceof Unreadable) return [];
        throw error;
      }),
    );
  return (await Promise.all(lists)).flat();
}

async function exemptionsIn(change: Change, file: string): Promise<Draft[]> {
  return (conventionalRole(file) === 'production' ? await newDirectives(change, file) : []).map(({ line, text }) => ({
    rule: rules.selfExemption,
    file,
    line,
    message: `The comment "${text}" is new, so it counts only once it is merged.`,
    fix: 'Test the code instead, or have a reviewer confirm that no test could detect its mutants.',
  }));
}

async function switchesIn(change: Change, file: string): Promise<Draft[]> {
  const text = conventionalRole(file) === 'foreign' ? '' : await change.head.read(file);
  if (!MUTANT_SWITCH.test(text)) return [];
  const { added } = await change.lines(file);
  return text.split('\n').flatMap((content, at) => {
    const [name] = (added.has(at + 1) && MUTANT_SWITCH.exec(content)) || [];
    const message = `This reads ${name}, so it can fail for any mutant without checking anything.`;
    return name ? [{ rule: rules.readsMutant, file, line: at + 1, message, fix: 'Assert on what the code does.' }] : [];
  });
}
