import * as v from 'valibot';
import { hashOf } from '../../../code/functions/outline.js';
import { compareText } from '../../../finding.js';
import { isDetected, isUndetected, type Mutant, STATUSES, type Tested, type Verdict } from '../mutant.js';
import type { State } from '../source/state.js';
import { Witness } from '../source/witness.js';
import { RULES_HASH } from './file.js';

/** A mutant as the manifest keeps it. */
export type Row = Verdict & Pick<Mutant, 'key' | 'replacement'>;

const UNTRACED = -1;

// The numbers of a row point into `tests`: a killer's file and title, or after a count, the tests that a survivor passed.
const entrySchema = v.object({
  code_hash: v.string(),
  mutants: v.array(v.tuple([v.string(), v.string(), v.picklist(STATUSES), v.array(v.number())])),
  mutants_killed: v.number(),
  tests: v.array(v.string()),
  tests_hash: v.string(),
  tree_hash: v.optional(v.string()),
  witness: v.string(),
});

export type Entry = v.InferOutput<typeof entrySchema>;

const survivorsSchema = v.object({
  survivors: v.array(
    v.object({ line: v.optional(v.number()), mutation: v.string(), equivalent: v.optional(v.unknown()) }),
  ),
});

/** Nothing for another tool's entry, or a damaged one. */
export function entryOf(value: unknown): Entry | undefined {
  const { success, output } = v.safeParse(entrySchema, value);
  return success ? output : undefined;
}

/** The mutations that a person has marked as equivalent. They count whether or not the verdicts still hold. */
export function equivalentsOf(value: unknown): string[] {
  const { success, output } = v.safeParse(survivorsSchema, value);
  return success
    ? output.survivors.filter(({ equivalent }) => equivalent === true).map(({ mutation }) => mutation)
    : [];
}

export function rowsOf({ mutants, tests }: Entry): Row[] {
  return mutants.map(([key, replacement, status, numbers]) => {
    const [first, ...names] = numbers.map((number) => tests[number] ?? '');
    const row = { key, replacement, status };
    if (status === 'Survived') return { ...row, testCount: numbers[0], tests: names };
    if (!isDetected(row)) return row;
    const killer = first && names[0] ? { file: first, test: names[0] } : undefined;
    return { ...row, killer, isTraced: numbers[0] !== UNTRACED };
  });
}

/** Binds the verdicts to all that they depend on, so that no edit or merge of the line can keep it valid. */
async function sealOf(entry: Omit<Entry, 'tests_hash' | 'mutants_killed'>, state: State): Promise<string> {
  const { code_hash, mutants, tests, tree_hash, witness } = entry;
  const content = JSON.stringify([RULES_HASH, code_hash, mutants, tests, tree_hash, witness]);
  return hashOf([content, await state.of(new Witness().addText(witness))]);
}

/** Whether the entry's kills are still true of a snapshot. */
export async function holds(entry: Entry, state: State): Promise<boolean> {
  return entry.tests_hash === (await sealOf(entry, state));
}

function needsWholeTree(row: Row): boolean {
  return isUndetected(row) || (isDetected(row) && !row.isTraced);
}

/** Of an entry that holds, the verdicts that are still true. */
export async function holdingRows(entry: Entry, state: State): Promise<Row[]> {
  const rows = rowsOf(entry).filter(({ status }) => status !== 'Pending');
  const isSameTree = entry.tree_hash !== undefined && entry.tree_hash === (await state.whole());
  return isSameTree ? rows : rows.filter((row) => !needsWholeTree(row));
}

/** DAE's fields and ours, with the keys in order. `old` is the entry that it replaces. */
export async function entryFor({ mutants, evidence }: Tested, state: State, old: unknown): Promise<object> {
  const { codeHash: code_hash, witness } = evidence as NonNullable<Tested['evidence']>;
  const tests: string[] = [];
  const number = (name: string): number => (tests.includes(name) ? tests.indexOf(name) : tests.push(name) - 1);
  const numbersOf = ({ status, killer, isTraced, testCount = 0, tests: passed = [] }: Mutant): number[] => {
    if (status === 'Survived') return [testCount, ...passed.map(number)];
    if (isDetected({ status }) && !isTraced) return [UNTRACED];
    return killer ? [number(killer.file), number(killer.test)] : [];
  };
  const rows = mutants.map((each): Entry['mutants'][number] => [
    each.key,
    each.replacement,
    each.status,
    numbersOf(each),
  ]);
  const tree_hash = mutants.some(needsWholeTree) ? await state.whole() : undefined;
  const tests_hash = await sealOf({ code_hash, mutants: rows, tests, tree_hash, witness }, state);
  const equivalents = equivalentsOf(old);
  const survivors = mutants
    .filter(isUndetected)
    .map(({ line, mutation }) => ({ equivalent: equivalents.includes(mutation), line, mutation }))
    .sort((a, b) => a.line - b.line || compareText(a.mutation, b.mutation));
  const isSame = entryOf(old)?.tests_hash === tests_hash;
  const mutants_killed = mutants.filter(isDetected).length;
  return {
    code_hash,
    last_mutated: (isSame && Reflect.get(old as object, 'last_mutated')) || new Date().toISOString().slice(0, 10),
    mutants: rows,
    mutants_killed,
    mutants_total: mutants_killed + survivors.length,
    survivors,
    tests,
    tests_hash,
    tree_hash,
    witness,
  };
}
