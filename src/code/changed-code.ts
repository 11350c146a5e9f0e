import type { Change } from '../change/change.js';
import type { Policy } from '../policy/schema.js';
import { roleOf } from './roles.js';

/** The changed files that are production code or were, by the head's names. Deleted ones are among them. */
export async function changedCode(change: Change, policy: Policy): Promise<string[]> {
  const chosen = change.files.map(async ({ path, basePath = path }) => {
    const roles = await Promise.all([...new Set([path, basePath])].map((name) => roleOf(change, policy, name)));
    return roles.includes('production') ? [path] : [];
  });
  return (await Promise.all(chosen)).flat();
}
