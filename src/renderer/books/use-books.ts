import { useCallback } from 'react';
import type { Given, ToolName, ToolOutput } from '../../contract/books.ts';
import { type Loaded, useLoaded } from '../bridge/use-loaded.ts';
import { readBooks } from './call-books.ts';
import { useBooksRevision } from './commits.ts';

/** What a tool answers the person, read again after every commit. */
export function useBooks<Name extends ToolName>(
  space: string,
  tool: Name,
  ...[input]: Given<Name>
): Loaded<ToolOutput<Name>> {
  const asked = JSON.stringify([input ?? {}]);
  const load = useCallback(
    () => readBooks(space, tool, ...(JSON.parse(asked) as Given<Name>)),
    [space, tool, asked],
  );
  return useLoaded(load, useBooksRevision(space));
}
