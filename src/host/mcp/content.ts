// Every kind of content as text for the model. Pictures and sound are kept for the person.
import { z } from 'zod';
import type { Media } from '../../contract/events.ts';

const MAX_MEDIA_LENGTH = 4 * 2 ** 20;
const PLAYABLE = /^(image\/(png|jpeg|gif|webp)|audio\/[\w.+-]+)$/;
const TEXTUAL = /^text\/|[/+](json|xml)\b/;

export const Contents = z.object({
  uri: z.string().catch(''),
  mimeType: z.string().catch(''),
  text: z.string().optional(),
  blob: z.string().optional(),
});

// A kind that this version does not know costs its own part, and not the whole result.
export const Part = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('text'), text: z.string() }),
    z.object({ type: z.enum(['image', 'audio']), mimeType: z.string(), data: z.string() }),
    z.object({ type: z.literal('resource_link'), uri: z.string(), name: z.string().catch('') }),
    z.object({ type: z.literal('resource'), resource: Contents }),
  ])
  .catch({ type: 'text', text: '[content of a kind that hostel cannot read]' });
type Part = z.infer<typeof Part>;

function contentsText({ uri, mimeType, text, blob = '' }: z.infer<typeof Contents>): string {
  if (text !== undefined) return text;
  return TEXTUAL.test(mimeType) ? Buffer.from(blob, 'base64').toString() : `[file: ${uri}]`;
}

export function partText(part: Part): string {
  if (part.type === 'text') return part.text;
  if (part.type === 'resource_link') return `[link: ${part.name} ${part.uri}]`;
  return part.type === 'resource' ? contentsText(part.resource) : `[${part.type}: ${part.mimeType}]`;
}

export const mediaIn = (parts: Part[]): Media[] =>
  parts
    .flatMap((part) => {
      if (part.type === 'resource')
        return { mimeType: part.resource.mimeType, base64: part.resource.blob ?? '' };
      return 'data' in part ? { mimeType: part.mimeType, base64: part.data } : [];
    })
    .filter(({ mimeType, base64 }) => PLAYABLE.test(mimeType) && base64 && base64.length <= MAX_MEDIA_LENGTH);
