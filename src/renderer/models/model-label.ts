import type { Status } from '../../contract/conversation.ts';
import { splitModel } from '../../contract/model-name.ts';

/** A model's name, and where it runs unless that is Ollama on this computer. */
export function modelLabel({ models }: Status, model: string): string {
  const { name, endpoint } = splitModel(model);
  const host = models.find((known) => known.name === model)?.host;
  if (host) return `Not on this computer: ${name} on ${host}`;
  return endpoint ? `${name} on ${URL.parse(endpoint)?.host}` : name;
}
