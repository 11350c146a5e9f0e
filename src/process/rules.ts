import type { Rule } from '../finding.js';

const handoff = {
  incomplete: {
    id: 'handoff/incomplete',
    severity: 'error',
    summary: 'A required stage of the delivered work item has no record, or its latest record does not pass.',
    help:
      'Only the latest record of a stage counts, and every required stage is tested, not just the last. Run the ' +
      'stage and commit its record.',
    evidence: 'declared',
  },
  notIndependent: {
    id: 'handoff/not-independent',
    severity: 'error',
    summary: 'An agent reviewed or verified its own work.',
    help:
      "The reviewer's id is compared with that of everyone who worked on the stages under review. Have another agent " +
      'redo the review: its record clears the breach. Ids are self-declared.',
    evidence: 'declared',
  },
  independenceUnproven: {
    id: 'handoff/independence-unproven',
    severity: 'warning',
    summary: 'A record names no agent, a group that includes the implementer, or the agent of an earlier review.',
    help:
      'Give each record the id of the one agent that did the work. In DAE, only later kits forbid the refiner to verify or ' +
      'harden, and no file says which kit a team uses. This blocks only under `strict`.',
    evidence: 'declared',
  },
  stale: {
    id: 'handoff/stale',
    severity: 'error',
    summary: 'Files changed after the stage that vouches for them.',
    help:
      'A verification speaks for the code as it was. Run the stage again on the present code and commit a new record. ' +
      'What a merge or a rebase brings in from the base does not count.',
    evidence: 'git',
  },
  outOfOrder: {
    id: 'handoff/out-of-order',
    severity: 'error',
    summary: 'A stage came before one that it must follow.',
    help:
      "Order is read from the position in a log, or else from the pull request's commits, never from timestamps. Two " +
      'stages in one commit cannot be told apart, which blocks only under `strict`.',
    evidence: 'git',
  },
  tooManyAttempts: {
    id: 'handoff/too-many-attempts',
    severity: 'error',
    summary: 'A stage was tried more often than the methodology allows.',
    help: 'Past the cap the work goes back to planning or to a person.',
    evidence: 'declared',
  },
  wrongBranch: {
    id: 'handoff/wrong-branch',
    severity: 'error',
    summary: "The pull request does not come from the work item's branch, or aims at the wrong one.",
    help: 'Use the branch that the work item names. `git.manual: true` turns off the check of the source branch.',
    evidence: 'git',
  },
  outOfScope: {
    id: 'handoff/out-of-scope',
    severity: 'error',
    summary: 'The change touches a file that its work item may not write.',
    help: 'Move the edit to a work item of its own, or have the scope widened first.',
    evidence: 'git',
  },
  logRewritten: {
    id: 'handoff/log-rewritten',
    severity: 'error',
    summary: 'The change edits or removes entries of a log that may only grow.',
    help: 'Restore the old entries, and append the correction as a new one.',
    evidence: 'git',
  },
  redTestChanged: {
    id: 'handoff/red-test-changed',
    severity: 'error',
    summary: 'A test was deleted, skipped or edited after the commit that recorded it as failing.',
    help:
      'The failing test is the contract that the code must meet. Deleting or skipping it blocks. An edit may be a ' +
      'fair correction, so it warns. A new title, comments and layout are no edit.',
    evidence: 'git',
  },
  unverifiable: {
    id: 'handoff/unverifiable',
    severity: 'warning',
    summary: 'The repository holds no evidence for something that the methodology asks for.',
    help:
      'A methodology may leave a report uncommitted, and a squash erases commits. Nothing is then known either way. ' +
      'Commit the evidence to have it checked. This blocks only under `strict`.',
  },
  unapproved: {
    id: 'handoff/unapproved',
    severity: 'error',
    summary: 'A stage that the methodology gives to a person has no standing approval.',
    help:
      'With `approvals: required`, a person with write access who is not the author must approve the pull request. ' +
      'The approval stands while the files of that stage are unchanged. Outside GitHub it cannot be read, which ' +
      'blocks only under `strict`.',
    evidence: 'platform',
  },
  unplannedCode: {
    id: 'handoff/unplanned-code',
    severity: 'error',
    summary: 'The change adds production code that went through no pipeline.',
    help:
      'Up to `handoff.max_unplanned_lines` added lines pass with a notice. Blank, moved and reformatted lines do not ' +
      'count, nor does an exact revert. Above the limit, deliver the code as a work item.',
    evidence: 'git',
  },
} satisfies Record<string, Rule>;

const ontology = {
  unreadable: {
    id: 'ontology/unreadable',
    severity: 'error',
    summary: "A methodology's file cannot be read.",
    help: 'It is never taken as empty, so both process gates report it where they need it. Correct the line named.',
  },
  uncovered: {
    id: 'ontology/uncovered',
    severity: 'error',
    summary: 'Nothing covers a requirement.',
    help:
      'Link a scenario, task or test to it, as the methodology does that. A mention in prose covers nothing. For a ' +
      "deliberate gap, add a waiver with the requirement's id as its `subject`.",
    evidence: 'declared',
  },
  dangling: {
    id: 'ontology/dangling-reference',
    severity: 'error',
    summary: 'A document refers to something that does not exist.',
    help: 'Correct the reference, or add what it names.',
    evidence: 'declared',
  },
  duplicateId: {
    id: 'ontology/duplicate-id',
    severity: 'error',
    summary: 'Two things share one id.',
    help: 'A reference to it could mean either. Give the newer one the next free id.',
    evidence: 'declared',
  },
  empty: {
    id: 'ontology/empty',
    severity: 'error',
    summary: 'A document defines none of what it is there for, such as a spec with no scenario.',
    help: 'An empty set would satisfy every other rule. Write the content in the expected form, or delete the file.',
    evidence: 'declared',
  },
} satisfies Record<string, Rule>;

/** The rules that every methodology shares. */
export const rules = { handoff, ontology };
