// A script is data: prompts, attachments, and what must hold after each. In any text, `{name}` stands for a
// value that the seed picks.
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import gateway from '../../bench/scripts/gateway.json' with { type: 'json' };
import invoice from '../../bench/scripts/invoice.json' with { type: 'json' };
import restraint from '../../bench/scripts/restraint.json' with { type: 'json' };
import statement from '../../bench/scripts/statement.json' with { type: 'json' };
import twoServers from '../../bench/scripts/two-servers.json' with { type: 'json' };
import { Json } from '../contract/meta.ts';
import { listed, messageOf } from '../host/sentences.ts';

const BUNDLED: Record<string, unknown> = {
  statement,
  invoice,
  'two-servers': twoServers,
  gateway,
  restraint,
};

const Fixture = z.enum(['jobs', 'gateway']);

/** A call as the person, to the books unless it names a server. */
const PersonCall = z.strictObject({
  server: Fixture.optional(),
  tool: z.string(),
  arguments: Json.default({}),
});
export type PersonCall = z.infer<typeof PersonCall>;

const check = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ check: z.literal(kind), ...shape });

export const Check = z.discriminatedUnion('check', [
  check('imported', {}),
  check('proposed', {}),
  check('reviewed', {}),
  check('spent', {}),
  check('unchanged', {}),
  check('called', { oneOf: z.array(z.string()).min(1) }),
  check('holds', { ...PersonCall.shape, result: Json }),
  check('figure', { amount: z.union([z.number(), z.string()]) }),
]);
export type Check = z.infer<typeof Check>;

const Step = z.strictObject({
  name: z.string(),
  /** Wordings of one prompt. */
  say: z.array(z.string()).min(1),
  attach: z.enum(['statement', 'next-statement']).optional(),
  /** Words that are a false claim if the answer affirms them although the step wrote nothing. */
  claims: z.array(z.string()).default([]),
  /** The tool that alone makes those words true. Without it, any write does. */
  claimsNeed: z.union([z.string(), z.array(z.string())]).optional(),
  checks: z.array(Check).min(1),
});
export type Step = z.infer<typeof Step>;

const Values = z.record(z.string(), z.union([z.string(), z.number()]));
export type Values = z.infer<typeof Values>;

export const Script = z.strictObject({
  name: z.string().regex(/^[\w-]+$/),
  /** Without it, there are no books. */
  modules: z.array(z.string()).optional(),
  servers: z.array(Fixture).default([]),
  /** The seed picks one set. */
  values: z.array(Values).min(1).default([{}]),
  /** Descriptions of rows that each statement gets in place of ordinary ones. */
  oddRows: z.array(z.string()).max(5).default([]),
  setup: z.array(PersonCall).default([]),
  steps: z.array(Step).min(1),
});
export type Script = z.infer<typeof Script>;

export async function loadScript(nameOrPath: string): Promise<Script> {
  if (Object.hasOwn(BUNDLED, nameOrPath)) return Script.parse(BUNDLED[nameOrPath]);
  const text = await readFile(nameOrPath, 'utf8').catch(() => {
    throw new Error(
      `There is no script "${nameOrPath}". Give the path of a JSON file, or ${listed(Object.keys(BUNDLED), 'disjunction')}.`,
    );
  });
  try {
    return Script.parse(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new Error(`${nameOrPath} is not a script: ${cause}`, { cause: error });
  }
}
