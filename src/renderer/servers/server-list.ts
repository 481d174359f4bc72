import { create } from 'zustand';
import type { Server } from '../../contract/servers.ts';
import { ask } from '../bridge/ask.ts';
import { useLoaded } from '../bridge/use-loaded.ts';

const useRevision = create(() => 0);
export const noteServersChanged = () => useRevision.setState((revision) => revision + 1, true);

const load = () => ask('servers', {});

/** `servers` is undefined until the host has answered. */
export function useServers(): { servers?: Server[]; problem?: string } {
  const { value, problem } = useLoaded(load, useRevision());
  return value ?? { problem };
}

export const isUsable = ({ entry }: Server) => entry !== undefined && !entry.disabled;
