import { agendaOf } from './agenda.js';
import type { Context } from './model.js';

/** The ids of the change's own commits that a delivered item's methodology records as bringing failing tests. */
export async function redCommits(context: Context): Promise<string[]> {
  const delivered = (await agendaOf(context)).head.filter(({ standing }) => standing === 'delivered');
  const progress = await Promise.all(
    delivered.map(({ reader, item, standing }) => reader.progress(context.change.head, item, standing)),
  );
  return [...new Set(progress.flatMap((each) => each.redCommits ?? []).map(({ id }) => id))];
}
