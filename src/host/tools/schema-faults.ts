// Ollama validates no arguments, so the host does, against the server's own schema.
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import formats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { Json } from '../../contract/meta.ts';
import { pathName } from '../json.ts';
import { clipped } from '../sentences.ts';

const compiled = new WeakMap<Json, ValidateFunction | null>();

function compile({ $schema, ...schema }: Json): ValidateFunction | null {
  const Dialect = /draft-0\d/.test(JSON.stringify($schema ?? '')) ? Ajv : Ajv2020;
  const ajv = new Dialect({
    allErrors: true,
    strict: false,
    logger: false,
    validateSchema: false,
    meta: false,
    verbose: true,
    // A guided call's schema is compiled for one use.
    code: { optimize: false },
  });
  try {
    return formats(ajv).compile(schema);
  } catch {
    // A schema that does not compile is the server's fault; it can judge the call itself.
    return null;
  }
}

function describe({ instancePath, keyword, params, message, parentSchema }: ErrorObject): string {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const where = pathName(path);
  if (keyword === 'required')
    return where ? `${where} has no ${params.missingProperty}` : `${params.missingProperty} is required`;
  if (keyword === 'additionalProperties') {
    const takes = Object.keys(parentSchema?.properties ?? {}).join(', ') || 'nothing';
    return `${pathName([...path, params.additionalProperty])} is unknown (${where || 'the tool'} takes ${takes})`;
  }
  if (keyword === 'enum') return `${where} must be one of ${clipped(params.allowedValues.join(', '), 400)}`;
  return `${where || 'the arguments'} ${message}`;
}

function validatorOf(schema: Json) {
  if (!compiled.has(schema)) compiled.set(schema, compile(schema));
  return compiled.get(schema);
}

/** Long enough for a request to be on its way. */
const SOON_MS = 50;

/** Compiling takes tens of milliseconds, which nobody waits for while the model writes. */
export function compileSoon(...schemas: Json[]): void {
  setTimeout(() => schemas.forEach(validatorOf), SOON_MS).unref();
}

function errorsIn(schema: Json, value: unknown): ErrorObject[] {
  const validate = validatorOf(schema);
  return !validate || validate(value) ? [] : (validate.errors ?? []);
}

/** Every way in which `value` misses `schema`, each as a clause. */
export const schemaFaults = (schema: Json, value: unknown): string[] => [
  ...new Set(errorsIn(schema, value).map(describe)),
];

/** Whether a reply has the form that was asked for. Not every runtime enforces a pattern, so those are left to the tool. */
export const fitsFormat = (format: Json, value: unknown): boolean =>
  errorsIn(format, value).every(({ keyword }) => keyword === 'pattern');
