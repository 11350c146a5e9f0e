/** A person with write access, other than the author, approved the pull request as it stood at a commit. */
export interface Approval {
  login: string;
  /** Present in the clone. */
  commit: string;
  via: 'review' | 'comment';
}

/** What GitHub knows about a change. The CLI has none of it. */
export interface Platform {
  /** The commit to judge. Without it the working tree is judged. */
  head?: string;
  /** The true base, present in the clone. Without it the base is found as the CLI finds it. */
  base?: string;
  /** The pull request's own last commit, where `head` is GitHub's test merge. */
  tip?: string;
  branch?: string;
  target?: string;
  defaultBranch?: string;
  /** A merge queue or a push to the default branch, where a squash may have erased branch names and commit order. */
  squashed?: boolean;
  /** Why the change's code must not be run here. */
  refusesCode?: string;
  /** Brings the change's own commits, and at least `baseDepth` commits of the base, into a shallow clone. */
  fetchHistory?: (baseDepth: number) => Promise<void>;
  /** Throws `CannotCheck` when GitHub cannot be asked. `byComment` also accepts `/gatehouse approve <sha>`. */
  approvals?: (byComment: boolean) => Promise<Approval[]>;
}
