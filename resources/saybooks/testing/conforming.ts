// Holds an answer to the schema that its tool publishes, more strictly than a client does.
import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import type { Answer } from '../registry/call.ts';
import { listed } from '../registry/listing.ts';
import { FOR_PERSON } from '../registry/shapes.ts';
import type { Caller, Json, Tool } from '../registry/tool.ts';

const ajv = new Ajv2020({ allowUnionTypes: true, validateSchema: false, code: { optimize: false } });
const validators = new Map<string, ValidateFunction>();

/** No field may be undeclared, and a person must get those that are promised to them. */
function strict(schema: Json, actor: Caller['actor']): Json {
  return JSON.parse(JSON.stringify(schema), (_key, part) => {
    if (part?.type !== 'object' || !part.properties) return part;
    const promised = Object.keys(part.properties).filter(
      (name) => actor === 'person' && part.properties[name].description === FOR_PERSON,
    );
    return { ...part, additionalProperties: false, required: [...(part.required ?? []), ...promised] };
  });
}

/** Throws unless the answer fits. */
export function conforming(tool: Tool, actor: Caller['actor'], answer: Answer): Answer {
  if (answer.isError) return answer;
  const key = `${tool.name} for the ${actor}`;
  const validate = validators.get(key) ?? ajv.compile(strict(listed(tool).outputSchema, actor));
  validators.set(key, validate);
  if (!validate(JSON.parse(answer.content[0].text)))
    throw new TypeError(`The result of ${key} does not fit its schema: ${JSON.stringify(validate.errors)}`);
  return answer;
}
