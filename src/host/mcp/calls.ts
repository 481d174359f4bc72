// The tool calls of one session: their clocks, their progress, and the forms that they bring.
import {
  ProtocolError,
  SdkErrorCode,
  type CallToolRequestParams,
  type Client,
  type RequestOptions,
} from '@modelcontextprotocol/client';
import { z } from 'zod';
import type { FormAnswer } from '../../contract/elicitation.ts';
import type { CallProgress, Media } from '../../contract/events.ts';
import { ResultMeta, type Json, type RequestMeta } from '../../contract/meta.ts';
import { hostelMeta } from './catalogue.ts';
import { mediaIn, Part, partText } from './content.ts';
import { hasCode, serverWords, Trouble } from './diagnosis.ts';
import { toForm, type Form } from './form-fields.ts';
import type { Line } from './line.ts';

/** The longest that a timer can be set for. The SDK's clock cannot be stopped while the person fills in a form. */
const NEVER_MS = 2 ** 31 - 1;

export interface CallResult {
  /** `unknown`: it was sent, and no answer came. */
  status: 'done' | 'refused' | 'unknown';
  text: string;
  meta: ResultMeta;
  media?: Media[];
  /** Why the server was not reached, where a refusal is not the tool's own. */
  trouble?: Trouble;
}

export interface CallHooks {
  onProgress?: (progress: CallProgress) => void;
  /** Without it, nobody is there to fill in a form. `lapsed` aborts when the answer is no longer wanted. */
  onForm?: (form: Form, lapsed: AbortSignal) => Promise<FormAnswer>;
}

export type Call = (
  tool: string,
  args: Json,
  meta: RequestMeta,
  signal?: AbortSignal,
  hooks?: CallHooks,
) => Promise<CallResult>;

const Result = z.object({
  content: z.array(Part).catch([]),
  structuredContent: z.unknown().optional(),
  isError: z.boolean().catch(false),
  _meta: hostelMeta(ResultMeta),
});

function toResult({ content, structuredContent, isError, _meta }: z.infer<typeof Result>): CallResult {
  const structured = structuredContent != null && !content.some(({ type }) => type === 'text');
  const media = mediaIn(content);
  return {
    status: isError ? 'refused' : 'done',
    text: [...(structured ? [JSON.stringify(structuredContent)] : []), ...content.map(partText)].join('\n'),
    meta: _meta?.hostel ?? {},
    ...(media.length > 0 && { media }),
  };
}

const unknown = (text: string): CallResult => ({ status: 'unknown', text, meta: {} });

function failedCall(error: unknown, line: Line): CallResult {
  if (error instanceof Trouble)
    return {
      status: error.unsent ? 'refused' : 'unknown',
      text: `The server ${error.message}`,
      meta: {},
      trouble: error,
    };
  if (hasCode(error, SdkErrorCode.ConnectionClosed)) {
    const trouble = line.trouble();
    return unknown(`The server stopped before it answered.${trouble ? ` It ${trouble.message}` : ''}`);
  }
  if (error instanceof ProtocolError) return { status: 'refused', text: serverWords(error), meta: {} };
  return unknown(`The server's answer could not be read: ${serverWords(error)}`);
}

/** `timeoutMs` is how long a call may go without an answer, progress or a form. */
export function callsOn(
  client: Client,
  line: Line,
  timeoutMs: number,
  schemaOf: (tool: string) => Json | undefined,
): Call {
  const underWay: NonNullable<CallHooks['onForm']>[] = [];

  // A form does not say which call it belongs to, so it goes to the latest.
  client.setRequestHandler('elicitation/create', async ({ params }, { mcpReq: { signal } }) => {
    const ask = underWay.at(-1);
    return ask && params.mode !== 'url' ? ask(toForm(params), signal) : { action: 'cancel' };
  });

  /**
   * The SDK is never shown an output schema. It would compile it, and throw away a result that misses it, after
   * the tool has run. It needs the input schema in the new revision, which repeats some arguments in headers.
   */
  async function send(params: CallToolRequestParams, options: RequestOptions) {
    if (client.getProtocolEra() !== 'modern')
      return client.request({ method: 'tools/call', params }, Result, options);
    const inputSchema = { ...schemaOf(params.name), type: 'object' as const };
    const toolDefinition = { name: params.name, inputSchema };
    return Result.parse(await client.callTool(params, { ...options, toolDefinition }));
  }

  return async (name, args, meta, stop, { onProgress, onForm } = {}) => {
    const cancel = new AbortController();
    const over = new AbortController();
    let forms = 0;
    const clock = setTimeout(() => (forms ? clock.refresh() : cancel.abort('It took too long.')), timeoutMs);
    const ask: (typeof underWay)[number] = async (form, lapsed) => {
      forms++;
      const answer = await onForm?.(form, AbortSignal.any([lapsed, over.signal]));
      forms--;
      if (!over.signal.aborted) clock.refresh();
      return answer ?? { action: 'cancel' };
    };
    stop?.addEventListener('abort', () => cancel.abort('The person stopped it.'), { signal: over.signal });
    underWay.push(ask);
    try {
      stop?.throwIfAborted();
      const params = { name, arguments: args, _meta: { hostel: meta } };
      const result = await send(params, {
        signal: cancel.signal,
        timeout: NEVER_MS,
        onprogress({ progress, total, message }) {
          clock.refresh();
          onProgress?.({ done: progress, total, message });
        },
      });
      return toResult(result);
    } catch (error) {
      if (stop?.aborted) return unknown('The call was stopped before the server answered.');
      return cancel.signal.aborted ? unknown('The server did not answer in time.') : failedCall(error, line);
    } finally {
      over.abort();
      clearTimeout(clock);
      underWay.splice(underWay.indexOf(ask), 1);
    }
  };
}
