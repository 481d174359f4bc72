import { create } from 'zustand';

const useCommits = create<ReadonlyMap<string, number>>(() => new Map());

export const noteCommit = (space: string) =>
  useCommits.setState((commits) => new Map(commits).set(space, (commits.get(space) ?? 0) + 1), true);

/** Changes whenever anyone commits to these books. */
export const useBooksRevision = (space: string) => useCommits((commits) => commits.get(space));
