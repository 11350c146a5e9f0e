import { pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { languageOf } from '../../code/languages.js';
import { unlessUnreadable } from '../../code/unreadable.js';
import { groupBy } from '../../collections.js';
import { distinct, type Project, Projects } from '../../coverage/project.js';
import { compareText, plural } from '../../finding.js';

const MOST_PROJECTS = 3;
const ANY_PROJECT = 'run the tests with coverage on, writing lcov.info or coverage.xml';

/** How to get a report that covers `paths`. */
export async function howToGetReport(head: Snapshot, paths: readonly string[]): Promise<string> {
  const projects = await projectsOf(head, paths);
  const steps = projects.slice(0, MOST_PROJECTS).map(stepOf);
  const others = projects.length - steps.length;
  if (others) steps.push(`do the like in ${plural(others, 'more project')}`);
  const how = steps.join('; and ') || ANY_PROJECT;
  return `Before this gate, ${how}. Name a report that lies elsewhere with --coverage, or the \`coverage\` input.`;
}

async function projectsOf(head: Snapshot, paths: readonly string[]): Promise<Project[]> {
  const found = [...groupBy(paths, languageOf)].map(async ([language, own]) => {
    // A broken manifest must not hide the message that this advice is part of.
    const projects = language ? await unlessUnreadable(new Projects(head, language.id).holding(own), []) : [];
    // The top of a workspace only hands over to these.
    const runners = projects.filter(({ testRunner }) => testRunner);
    return runners.length ? runners : projects;
  });
  return distinct((await Promise.all(found)).flat()).sort((a, b) => compareText(a.folder, b.folder));
}

function stepOf({ addition, coverage, folder, report, needs }: Project): string {
  const command = addition ? `${addition} && ${coverage}` : coverage;
  const where = folder && ` in ${folder}`;
  return `run \`${command}\`${where}, which writes ${pathIn(folder, report)}${needs ? ` and needs ${needs}` : ''}`;
}
