import { useCallback } from 'react';
import type { z } from 'zod';
import type { Json } from '../../contract/meta.ts';
import { type Loaded, useLoaded } from '../bridge/use-loaded.ts';
import { readBooks } from './call-books.ts';
import { useBooksRevision } from './commits.ts';

/** What a tool answers the person, read again after every commit. Declare `shape` outside the component. */
export function useBooks<Shape>(
  space: string,
  tool: string,
  shape: z.ZodType<Shape>,
  input: Json = {},
): Loaded<Shape> {
  const asked = JSON.stringify(input);
  const load = useCallback(
    () => readBooks(space, tool, shape, JSON.parse(asked) as Json),
    [space, tool, shape, asked],
  );
  return useLoaded(load, useBooksRevision(space));
}
