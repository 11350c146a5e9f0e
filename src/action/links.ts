import type { Change } from '../change/change.js';
import type { Job } from '../github/job.js';
import type { Linker } from '../report/digest.js';
import { pathInUrl } from '../report/plain.js';

/** GitHub renders these, and then has no lines to point at. */
const RENDERED = /\.(md|mdx|markdown)$/i;

/** Links lead to the commit that was judged, or to the base for what the change removed. */
export function linkerOf(job: Job, change: Change): Linker | undefined {
  const head = change.platform.head ?? job.sha;
  if (!head) return undefined;
  return ({ file, line }, kind) => {
    const isInHead = change.head.has(file);
    const basePath = kind === 'repaired' || !isInHead ? change.basePath(file) : undefined;
    if (basePath === undefined && !isInHead) return undefined;
    const [commit, path] = basePath === undefined ? [head, file] : [change.baseCommit, basePath];
    const query = RENDERED.test(file) ? '?plain=1' : '';
    return `${job.serverUrl}/${job.repository}/blob/${commit}/${pathInUrl(path)}${query}#L${line}`;
  };
}
