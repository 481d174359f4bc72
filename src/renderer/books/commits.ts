import { create } from 'zustand';

const useCommits = create<ReadonlyMap<string, number>>(() => new Map());

const QUIET_MS = 250;
/** The books that were announced a moment ago, and whether they have changed again since. */
const recent = new Map<string, boolean>();

/** The first commit is told at once. A run of them, as from a folder, has the pages read a few times a second. */
export function noteCommit(space: string) {
  if (recent.has(space)) return void recent.set(space, true);
  recent.set(space, false);
  useCommits.setState((commits) => new Map(commits).set(space, (commits.get(space) ?? 0) + 1), true);
  setTimeout(() => {
    const again = recent.get(space);
    recent.delete(space);
    if (again) noteCommit(space);
  }, QUIET_MS);
}

/** Changes whenever anyone commits to these books. */
export const useBooksRevision = (space: string) => useCommits((commits) => commits.get(space));
