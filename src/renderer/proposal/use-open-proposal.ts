import { useCallback } from 'react';
import { callBooks } from '../books/call-books.ts';
import { useBooksRevision } from '../books/commits.ts';
import { useLoaded } from '../bridge/use-loaded.ts';

/** The proposal that is open in these books now, or null. */
export function useOpenProposal(space: string) {
  const load = useCallback(async () => {
    const { view } = await callBooks(space, 'purch_proposal');
    return view?.state === 'open' ? view : null;
  }, [space]);
  return useLoaded(load, useBooksRevision(space));
}
