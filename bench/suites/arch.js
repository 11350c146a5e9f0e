// Projects: --project effect=DIR (the npm package, unpacked), excalidraw=DIR (a checkout), django=DIR (holds django/).
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { action, bareNode, cli, install } from '../contenders.js';
import { LANGUAGES, layeredProject } from '../layered-project.js';
import { commit, git, pullRequest, write } from '../repository.js';

const depcruise = fileURLToPath(new URL('../../node_modules/.bin/depcruise', import.meta.url));

/** In each, one file gains an import that breaks a layer. That file has inherited findings too. */
const PROJECTS = {
  effect: {
    parts: ['src', 'package.json'],
    lower: 'src/internal',
    upper: 'src/http',
    file: 'src/internal/effect.ts',
    line: 'import "../http/Headers.ts"',
  },
  excalidraw: {
    parts: ['packages', 'excalidraw-app', 'package.json', 'tsconfig.json'],
    lower: 'packages/excalidraw/components',
    upper: 'excalidraw-app',
    file: 'packages/excalidraw/components/App.tsx',
    line: 'import "../../../excalidraw-app/app_constants";',
  },
  django: {
    parts: ['django'],
    lower: 'django/db',
    upper: 'django/contrib',
    file: 'django/db/models/base.py',
    line: 'from django.contrib import admin',
  },
};

const breaksLayer = ({ gates: [{ findings }] }) =>
  findings.some(({ rule, inherited }) => rule === 'arch/layer' && !inherited);
const ours = (dir) => [cli(dir, ['arch-fitness'], breaksLayer), action(dir, 'arch-fitness', { fails: true })];

export default function* cases({ scratch, projects, wanted }) {
  let fallow;
  const peers = (dir, { lower, upper, parts }) => {
    fallow ??= join(install(scratch, 'fallow@3.54.0'), '.bin/fallow');
    const config = join(dir, '.git/cruiser.json');
    const forbidden = [
      { name: 'layer', severity: 'error', from: { path: `^${lower}/` }, to: { path: `^${upper}/` } },
      { name: 'cycle', severity: 'error', from: {}, to: { circular: true } },
    ];
    const tsConfig = parts.includes('tsconfig.json') ? { fileName: 'tsconfig.json' } : undefined;
    const zones = [lower, upper].map((name) => ({ name, patterns: [`${name}/**`] }));
    write(dir, {
      '.git/cruiser.json': JSON.stringify({ forbidden, options: { tsPreCompilationDeps: true, tsConfig } }),
      '.git/fallow.json': JSON.stringify({ boundaries: { zones, rules: [{ from: lower, allow: [] }] } }),
    });
    const folders = parts.filter((part) => !part.endsWith('.json'));
    return [
      {
        name: 'dependency-cruiser',
        command: [process.execPath, depcruise, ...folders, '--config', config],
        cwd: dir,
        verify: ({ stdout }) => stdout.includes('error layer:'),
      },
      {
        name: 'fallow architecture',
        command: [process.execPath, fallow, 'architecture', '--no-cache', '--config', join(dir, '.git/fallow.json')],
        cwd: dir,
        verify: ({ stdout, stderr }) => /boundary violation/i.test(stdout + stderr),
      },
    ];
  };

  for (const [name, project] of Object.entries(PROJECTS)) {
    const title = `one file in ${name}`;
    if (!projects[name] || !wanted(title)) continue;
    const { parts, lower, upper, file, line } = project;
    const dir = join(scratch, name);
    for (const part of parts) cpSync(join(projects[name], part), join(dir, part), { recursive: true });
    const layers = [
      { name: 'lower', paths: [lower], may_not_import: ['upper'] },
      { name: 'upper', paths: [upper] },
    ];
    const policy = JSON.stringify({ architecture: { layers, file_size: { max_lines: 1000 } } });
    // The import takes the place of a blank line, so that the file's length stays an inherited finding.
    const edited = `${line}\n${readFileSync(join(dir, file), 'utf8').replace('\n\n', '\n')}`;
    pullRequest(dir, { '.github/gatehouse.yml': policy }, { [file]: edited });
    yield { name: title, contenders: [...ours(dir), ...(file.endsWith('.py') ? [bareNode] : peers(dir, project))] };
  }

  const built = (language, size) => {
    const { base, head, deleted } = layeredProject(language, size);
    const dir = pullRequest(join(scratch, `${language}-${size}`), base, head);
    git(dir, 'rm', '-q', deleted);
    commit(dir, {});
    return dir;
  };
  if (wanted('20 files of 100')) {
    const dir = built('typescript', 100);
    yield {
      name: '20 files of 100',
      contenders: [...ours(dir), ...peers(dir, { lower: 'src/low', upper: 'src/high', parts: ['src'] })],
    };
  }
  for (const language of Object.keys(LANGUAGES)) {
    const name = `20 files of 10,000 in ${language}`;
    if (wanted(name)) yield { name, runs: 3, contenders: [...ours(built(language, 10_000)), bareNode] };
  }
  if (wanted('ten times the files')) {
    const [small, large] = [2000, 20_000].map((size) =>
      cli(built('typescript', size), ['arch-fitness', '--all'], breaksLayer),
    );
    const contenders = [
      { ...large, name: '--all on 20,000 files' },
      { ...small, name: '--all on 2,000 files', ours: false, baseline: true },
    ];
    yield { name: 'ten times the files', runs: 3, contenders };
  }
}
