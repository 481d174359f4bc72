import type { Json } from '../../../contract/meta.ts';
import { isObject } from '../../json.ts';
import { listed } from '../../sentences.ts';
import type { Attempt } from '../../store/transcript.ts';
import type { PlainSchema } from '../../tools/plain-schema.ts';
import { missingIn } from '../refusal-faults.ts';
import { block, sinceLastWrite, type Gate } from '../rule.ts';

const isBlank = (value: unknown) => value === undefined || value === null || value === '';

/** The tool's own arguments that a refusal says are required. */
export const requiredBy = (refused: Attempt, { properties = {} }: PlainSchema): string[] =>
  missingIn(refused).flatMap(({ argument, field }) =>
    !field && Object.hasOwn(properties, argument) ? [argument] : [],
  );

/** The fields that the refusal asked for and that `args` still lacks. Only the tool's own arguments count. */
function stillMissing(refused: Attempt, args: Json, schema: PlainSchema): string[] {
  const lacking = (rows: unknown, field: string) =>
    Array.isArray(rows) ? rows.filter((row) => isObject(row) && isBlank(row[field])).length : 0;
  const inRows = missingIn(refused)
    // Fewer rows without it may be the very fix: the other rows need not take that field.
    .filter(
      ({ argument, field }) =>
        field && lacking(args[argument], field) >= Math.max(1, lacking(refused.arguments[argument], field)),
    )
    .map(({ argument, field }) => `${field} in ${argument}`);
  const atTop = requiredBy(refused, schema).filter((field) => isBlank(args[field]));
  return [...new Set([...inRows, ...atTop])];
}

/** After a refusal that names a missing field, a retry that still lacks it is not run. */
export const missingField: Gate = (call, { turn }) => {
  const refused = sinceLastWrite(turn).findLast(
    ({ tool, status }) => tool === call.tool.shownAs && status === 'refused',
  );
  // Another file may carry the field itself.
  if (!refused || call.references.some(({ file }) => !refused.trace.files.includes(file.reference)))
    return undefined;
  const missing = stillMissing(refused, call.arguments, call.tool.plain);
  if (!missing.length) return undefined;
  return block(
    'missing-field',
    `Not run: it still lacks ${listed(missing)}, so add that, or ask the person for it.`,
    `The model tried again without ${listed(missing)}, so the request was not sent.`,
  );
};
