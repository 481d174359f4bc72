// What has been found out about a runtime with a model. It holds until the runtime's version changes.
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { parseJson } from '../json.ts';
import type { Runtime } from '../model/runtime.ts';
import { writePrivately } from '../private-file.ts';

/** What is absent has not had to be found out. */
const Abilities = z.object({
  /** It takes logprobs together with tools. */
  logprobs: z.boolean().optional(),
  schema: z.enum(['obeys', 'refuses', 'ignores']).optional(),
  /** Its parser takes any JSON for a call and swallows it, so that only logprobs show such a reply. */
  hidesJson: z.boolean().optional(),
  /** The model thinks although it is told not to. */
  thinksAnyway: z.boolean().optional(),
  /** The person has been told that it has no grammars. */
  told: z.boolean().optional(),
});
export type Abilities = z.infer<typeof Abilities>;

const Remembered = z.record(z.string(), z.object({ version: z.string(), abilities: Abilities }));

export interface Known {
  abilities: Abilities;
  learn(found: Abilities): Promise<void>;
}

export const lacksGrammars = ({ schema = 'obeys' }: Abilities): boolean => schema !== 'obeys';

/** The file only saves finding out again, so one that is missing or damaged is empty. */
const rememberedIn = async (file: string) =>
  Remembered.catch({}).parse(await readFile(file, 'utf8').then(parseJson, () => undefined));

export async function knownOf(file: string, runtime: Runtime, model: string): Promise<Known> {
  const key = `${runtime.url} ${model}`;
  // A runtime that gives no version may be updated on any day.
  const versionNow = async () => (await runtime.version()) || new Date().toDateString();
  const kept = (await rememberedIn(file))[key];
  const known: Known = {
    abilities: kept && kept.version === (await versionNow()) ? kept.abilities : {},
    async learn(found) {
      known.abilities = { ...known.abilities, ...found };
      const entry = { version: await versionNow(), abilities: known.abilities };
      writePrivately(file, JSON.stringify({ ...(await rememberedIn(file)), [key]: entry }));
    },
  };
  return known;
}
