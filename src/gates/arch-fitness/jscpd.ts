import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Change } from '../../change/change.js';
import { pathFrom } from '../../change/disk-path.js';
import { foldersUpFrom, isWithin, pathIn } from '../../change/paths.js';
import { walkFrom } from '../../code/imports/places.js';
import { type Json, parseJson, stringsIn } from '../../code/languages/javascript/imports/json.js';
import { deriveOr, textOrEmpty } from '../../code/unreadable.js';
import { CannotCheck } from '../../finding.js';
import type { GateContext } from '../../gate.js';
import { runChild } from '../../scratch/child.js';
import { withFolder } from '../../scratch/keeper.js';
import { installTool } from '../../scratch/tool.js';

export interface Fragment {
  file: string;
  start: number;
  end: number;
}

/** The settings that say what a clone is. The others choose reports, write files or call a service. */
const HONOURED = new Set(
  (
    'minTokens minLines maxLines maxSize maxGapLines mode skipComments format formatsExts formatsNames crossFormats ' +
    'pattern ignore ignorePattern ignoreCase ignoreIdentifiers ignoreLiterals ignoreAnnotations skipLocal skipIsolated'
  ).split(' '),
);
const RUN_MILLISECONDS = 5 * 60_000;

/** The clones among these files of the head. */
export async function findClones(
  { change, policy, progress }: GateContext,
  paths: string[],
): Promise<[Fragment, Fragment][]> {
  const [tool, { home, settings }] = await Promise.all([installTool('jscpd', progress), settingsOf(change)]);
  const { min_tokens, min_lines } = policy.duplication ?? {};
  const entries = Object.entries(settings).map(([key, value]) => [
    key.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()),
    value,
  ]);
  const config = Object.fromEntries(entries.filter(([key]) => HONOURED.has(key as string)));
  const roots = settings.path ? stringsIn(settings.path).flatMap((path) => walkFrom(home, path) ?? []) : [home];
  const scanned = paths.filter(
    (path) => roots.some((root) => isWithin(root, path)) && !/(^|[/\\])\.\.[/\\]/.test(path),
  );
  const texts = await Promise.all(scanned.map((path) => textOrEmpty(change.head, path)));

  return withFolder(async (folder) => {
    const [tree, cwd] = [join(folder, 'tree'), join(folder, 'tree', home)];
    mkdirSync(cwd, { recursive: true });
    for (const [index, path] of scanned.entries()) {
      mkdirSync(dirname(join(tree, path)), { recursive: true });
      writeFileSync(join(tree, path), texts[index] as string);
    }
    const limits = { minTokens: min_tokens ?? config.minTokens, minLines: min_lines ?? config.minLines };
    writeFileSync(join(cwd, '.jscpd.json'), JSON.stringify({ ...config, ...limits }));
    const args = ['.', '--reporters', 'json', '--output', folder, '--absolute', '--no-gitignore', '--silent'];
    const launcher = join(tool, 'node_modules/jscpd/run-jscpd.js');
    const { status, stderr } = await runChild(process.execPath, [launcher, ...args], {
      cwd,
      timeout: RUN_MILLISECONDS,
    });
    if (status !== 0)
      throw new CannotCheck(`jscpd failed: ${stderr.trim().replaceAll(tree, '.') || 'it did not finish'}`);
    const { duplicates } = JSON.parse(readFileSync(join(folder, 'jscpd-report.json'), 'utf8'));
    return (duplicates as Record<'firstFile' | 'secondFile', Fragment & { name: string }>[]).map(
      ({ firstFile, secondFile }) =>
        [firstFile, secondFile].map(({ name, start, end }) => ({
          // A script inside a Vue or Svelte file is named with its format after a colon.
          file: pathFrom(tree, name.replace(/^\\\\\?\\|:\w+$/g, '')),
          start,
          end,
        })) as [Fragment, Fragment],
    );
  });
}

async function settingsOf({ trusted, scope }: Change): Promise<{ home: string; settings: Json }> {
  for (const home of foldersUpFrom(scope)) {
    const [own, manifest] = [pathIn(home, '.jscpd.json'), pathIn(home, 'package.json')];
    if (trusted.has(own)) return { home, settings: await trusted.derive(own, parseJson) };
    const settings = (await deriveOr(trusted, manifest, parseJson, {})).jscpd;
    if (settings) return { home, settings: settings as Json };
  }
  return { home: scope, settings: {} };
}
