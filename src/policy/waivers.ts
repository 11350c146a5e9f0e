import * as v from 'valibot';
import { matcher } from './globs.js';
import { globs, missingFrom, setting, text } from './setting.js';

const waiver = v.pipe(
  v.object({
    rule: setting(text, { description: 'The id of the rule.' }).wrapped,
    path: setting(globs, { description: 'The files that it covers.' }),
    subject: setting(text, { description: "The finding's `subject`: a function, criterion, test or stage." }),
    reason: setting(text, { description: 'Why the finding is accepted.' }).wrapped,
    expires: setting(v.pipe(v.string(), v.isoDate('must be a date such as 2030-12-31')), {
      description: 'Its last day, in UTC.',
    }),
  }),
  v.check(({ path, subject }) => Boolean(path?.length || subject), 'needs a `path` or a `subject`'),
);

export type Waiver = v.InferOutput<typeof waiver>;

export const waivers = setting(v.array(waiver), {
  description: 'Findings that are accepted. Each becomes a notice that shows its reason.',
  default: [],
  looser: (before, after) =>
    missingFrom(before, after)
      .filter((added) => !before.some((old) => includes(old, added)))
      .map((added) => `gains a waiver of ${describeWaiver(added)}: ${added.reason}`),
});

function includes(old: Waiver, added: Waiver): boolean {
  return (
    old.rule === added.rule &&
    (old.subject === undefined || old.subject === added.subject) &&
    (old.path === undefined || old.path.join() === added.path?.join()) &&
    (old.expires === undefined || (added.expires !== undefined && added.expires <= old.expires))
  );
}

export function describeWaiver({ rule, path, subject }: Waiver): string {
  return [rule, subject && `for ${subject}`, path && `in ${path.join(', ')}`].filter(Boolean).join(' ');
}

export function isExpired({ expires }: Waiver): boolean {
  return expires !== undefined && expires < new Date().toISOString().slice(0, 10);
}

export interface Waivable {
  rule: string;
  file: string;
  subject?: string;
}

/** Makes a function that finds the waiver in force for a finding. */
export function waiverFinder(list: readonly Waiver[]): (finding: Waivable) => Waiver | undefined {
  const current = list.filter((each) => !isExpired(each)).map((each) => ({ each, covers: matcher(each.path ?? []) }));
  return ({ rule, file, subject }) =>
    current.find(({ each, covers }) => each.rule === rule && (each.subject ?? subject) === subject && covers(file))
      ?.each;
}
