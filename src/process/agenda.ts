import { isWithin } from '../change/paths.js';
import type { Snapshot } from '../change/snapshot.js';
import { changedCode } from '../code/changed-code.js';
import type { Draft } from '../finding.js';
import { METHODOLOGIES } from './methodologies.js';
import type { Context, Item, ProcessGate, Reader, Standing } from './model.js';

export const NO_METHODOLOGY = `not set up: found no files of ${METHODOLOGIES.map(({ name }) => name).join(', ')}`;

export interface Detected {
  name: string;
  root: string;
  reader: Reader;
}

export interface Entry {
  reader: Reader;
  item: Item;
  standing: Standing;
}

/** What the process gates have to judge. */
export interface Agenda {
  readers: Reader[];
  head: Entry[];
  /** The same ground in the base, less the delivered items. */
  base: Entry[];
  /** Changed production files that a methodology governs and no work item accounts for. */
  unplanned: string[];
}

/** The methodologies of the base, and those that the change adopts. */
export async function detect({ change, policy }: Context): Promise<Detected[]> {
  const found = METHODOLOGIES.map(async ({ name, detect, load }) => {
    const root = (await detect(change, change.trusted)) ?? (await detect(change, change.head));
    return root === undefined ? [] : [{ name, root, reader: await (await load()).open({ change, policy, root }) }];
  });
  return (await Promise.all(found)).flat();
}

/** Worked out once for both gates. */
export function agendaOf(context: Context): Promise<Agenda> {
  return context.change.head.store.once(agendaOf, '', async () => {
    const detected = await detect(context);
    const code = detected.length ? await changedCode(context.change, context.policy) : [];
    const parts = await Promise.all(detected.map((each) => partOf(context, each, code)));
    const covered = new Set(parts.flatMap((part) => (part.coversCode ? part.code : [])));
    return {
      readers: detected.map(({ reader }) => reader),
      head: parts.flatMap((part) => part.head),
      base: parts.flatMap((part) => part.base),
      unplanned: [...new Set(parts.flatMap((part) => part.code))].filter((path) => !covered.has(path)),
    };
  });
}

async function partOf(
  { change }: Context,
  { reader, root }: Detected,
  allCode: string[],
): Promise<Pick<Agenda, 'head' | 'base'> & { code: string[]; coversCode: boolean }> {
  const code = allCode.filter((path) => (reader.folders ?? [root]).some((folder) => isWithin(folder, path)));
  const [{ delivered, coversCode }, inHead, inBase] = await Promise.all([
    reader.select(code),
    change.all ? reader.items(change.head) : reader.touched(change.head),
    change.all ? [] : reader.touched(change.base),
  ]);
  const isOther = ({ id, file }: Item): boolean => !delivered.some((each) => each.id === id && each.file === file);
  const wasOther = ({ id, file }: Item): boolean =>
    !delivered.some((each) => each.id === id || (each.folder && isWithin(each.folder, change.headPath(file))));
  const others = inHead.filter(isOther).map(async (item): Promise<Entry> => {
    return { reader, item, standing: change.all && (await reader.isFinished(item)) ? 'finished' : 'open' };
  });
  return {
    code,
    coversCode,
    head: [
      ...delivered.map((item): Entry => ({ reader, item, standing: 'delivered' })),
      ...(await Promise.all(others)),
    ],
    base: inBase.filter(wasOther).map((item) => ({ reader, item, standing: 'open' })),
  };
}

/** The findings that belong to no item. Nothing when no reader had such work. */
export async function projectFindings(
  { change }: Context,
  { readers }: Agenda,
  gate: ProcessGate,
): Promise<{ head: Draft[]; base: Draft[] } | undefined> {
  const inSnapshot = async (snapshot: Snapshot): Promise<Draft[][]> =>
    (await Promise.all(readers.map((reader) => reader.projectFindings?.(gate, snapshot)))).filter((each) => !!each);
  const [head, base] = await Promise.all([inSnapshot(change.head), change.all ? [] : inSnapshot(change.base)]);
  return head.length ? { head: head.flat(), base: base.flat() } : undefined;
}

/** An item's old findings are listed whenever the change touches its folder. */
export function inAreaOf({ folder }: Item, findings: Draft[]): Draft[] {
  return findings.map((finding) => ({ area: folder, ...finding }));
}
