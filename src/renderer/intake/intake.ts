// How far the files that were dropped on each books have got. The files themselves wait in the host's tray.
import { create } from 'zustand';
import type { Attachment } from '../../contract/attachment.ts';

/** One statement of a file in the tray. */
export interface Waiting {
  file: Attachment;
  index: number;
}

export interface Intake {
  /** The tray's conversation, once the host has named it. */
  tray?: string;
  total: number;
  done: number;
  /** Files that are on their way in, and need nothing from the person. */
  busy: string[];
  /** Statements whose account the person has to name. */
  unplaced: Waiting[];
  /** By `keyOf`, the statements that are in some books, or that the person left out. */
  settled: string[];
  imported: number;
  repeats: string[];
  /** What the books said of the last file that was kept as a receipt. */
  kept?: string;
  /** Why the books refused a file, by its id. */
  refusals: Record<string, string>;
  /** What went wrong before a file reached the tray. */
  problems: string[];
}

const EMPTY: Intake = {
  total: 0,
  done: 0,
  busy: [],
  unplaced: [],
  settled: [],
  imported: 0,
  repeats: [],
  refusals: {},
  problems: [],
};

const useIntakes = create<ReadonlyMap<string, Intake>>(() => new Map());

export const keyOf = ({ file, index }: Waiting) => `${file.id}#${index}`;
export const summaryOf = ({ file, index }: Waiting) => file.statements[index]!;

export const intakeOf = (space: string) => useIntakes.getState().get(space) ?? EMPTY;
export const useIntake = (space: string) => useIntakes((all) => all.get(space) ?? EMPTY);

export function updateIntake(space: string, change: (intake: Intake) => Partial<Intake>) {
  const intake = intakeOf(space);
  useIntakes.setState((all) => new Map(all).set(space, { ...intake, ...change(intake) }), true);
}

export const forgetIntake = (space: string) =>
  useIntakes.setState((all) => new Map(all).set(space, EMPTY), true);
