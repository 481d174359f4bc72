// Every client's line, as the host last gave it.
import { useEffect } from 'react';
import { create } from 'zustand';
import type { ClientLine } from '../../contract/practice.ts';
import { useBooksRevision } from '../books/commits.ts';
import { ask, sentenceOf } from '../bridge/ask.ts';
import type { Loaded } from '../bridge/use-loaded.ts';
import { useIntakeRevision } from '../intake/intake.ts';

/** Any program may write to any client's books, so the host is asked to look at their files. */
const LOOK_MS = { settled: 2000, stale: 200 };
/** A run of answers in Review is not held up by counting after each. */
const QUIET_MS = 400;

export const useClients = create<Loaded<ClientLine[]>>(() => ({}));

export const useClient = (space: string | undefined) =>
  useClients(({ value }) => value?.find((line) => line.space === space));

/** A line that has not changed stays the same object, so it is not drawn again. */
function take(lines: ClientLine[]) {
  const before = useClients.getState().value;
  const old = new Map(before?.map((line) => [JSON.stringify(line), line]));
  const value = lines.map((line) => old.get(JSON.stringify(line)) ?? line);
  const isSame = value.length === before?.length && value.every((line, at) => line === before[at]);
  useClients.setState({ value: isSame ? before : value, problem: undefined });
}

export const refreshClients = () =>
  ask('clients', { early: true }).then(take, (error) => useClients.setState({ problem: sentenceOf(error) }));

/** Keeps every line current while `wanted`, and the window can be seen. */
export function useWatchClients(wanted = true) {
  const revision = useIntakeRevision();
  useEffect(() => {
    if (!wanted) return;
    let timer: number | undefined;
    const watching = new AbortController();
    async function look() {
      await refreshClients();
      clearTimeout(timer);
      if (watching.signal.aborted || document.hidden) return;
      const isStale = useClients.getState().value?.some(({ stale }) => stale);
      timer = window.setTimeout(() => void look(), isStale ? LOOK_MS.stale : LOOK_MS.settled);
    }
    document.addEventListener('visibilitychange', () => void look(), { signal: watching.signal });
    void look();
    return () => (watching.abort(), clearTimeout(timer));
  }, [wanted, revision]);
}

function put(line: ClientLine) {
  const others = useClients.getState().value?.filter(({ space }) => space !== line.space) ?? [];
  take([...others, line].sort((a, b) => a.space.localeCompare(b.space)));
}

export const refreshClient = (space: string) => ask('client', { space }).then(put, refreshClients);

/** Keeps one line current, from books that are open anyway. Their page says so if they cannot be read. */
export function useWatchClient(space: string | undefined) {
  const revision = useBooksRevision(space ?? '');
  const intakeRevision = useIntakeRevision();
  useEffect(() => {
    if (space === undefined) return;
    const known = useClients.getState().value?.find((line) => line.space === space);
    if (known) put({ ...known, stale: true });
    const timer = setTimeout(() => void refreshClient(space), known?.next ? QUIET_MS : 0);
    return () => clearTimeout(timer);
  }, [space, revision, intakeRevision]);
}
