import { type ComponentType, createElement, useEffect } from 'react';
import { useLoaded } from '../bridge/use-loaded.ts';

type Load<Props> = () => Promise<ComponentType<Props>>;

const loaded = new Map<unknown, unknown>();

/** Draws a part whose code is read at its first use. React's own `lazy` would hold it back for 300 ms. */
export function Deferred<Props extends object>({ load, props }: { load: Load<Props>; props: Props }) {
  const { value, problem } = useLoaded(load);
  useEffect(() => {
    if (value) loaded.set(load, value);
  }, [load, value]);
  if (problem) throw new Error(problem);
  const Part = value ?? (loaded.get(load) as ComponentType<Props> | undefined);
  return Part ? createElement(Part, props) : null;
}
