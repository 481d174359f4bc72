// The ops that concern other servers and other runtimes.
import { z } from 'zod';
import { Attachment } from './attachment.ts';
import { ConversationId } from './conversation.ts';
import { FormAnswer } from './elicitation.ts';
import { Json } from './meta.ts';
import { op } from './op.ts';
import { Preset, Prompt, Resource, Server, ServerName, ServerReport, WebUrl } from './servers.ts';

const conversation = ConversationId;
const server = z.string();

export const serverOps = {
  /** `problem` is a mistake in servers.json as a whole. */
  servers: op({}, z.object({ servers: z.array(Server), problem: z.string().optional() })),
  /** Starts a server, lists its tools and pings it. With `entry`, it tries that in place of what is saved. */
  'test-server': op({ server, entry: Json.optional() }, ServerReport),
  /** Adds a server, or with `replace` changes the one of that name. */
  'save-server': op({ server: ServerName, entry: Json, replace: z.boolean().optional() }, z.null()),
  'add-preset': op({ server: ServerName, preset: Preset }, z.null()),
  /** Signs out of it too, and forgets what was always allowed. */
  'remove-server': op({ server }, z.null()),
  /** Takes back "always" for one tool. */
  'ask-again': op({ server, tool: z.string() }, z.null()),

  /** Sends an `authorize` event, and replies when the person has finished in their browser. */
  signin: op({ server }, z.null()),
  /** Without `server`, every sign-in that is waiting. */
  'cancel-signin': op({ server: server.optional() }, z.null()),
  /** The tokens are always forgotten here; `revoked` says whether the server gave them up too. */
  signout: op({ server }, z.object({ revoked: z.boolean() })),

  /** Answers an `elicitation` event. */
  fill: op({ conversation, elicitation: z.string(), ...FormAnswer.shape }, z.null()),
  /** What a conversation's servers offer beside tools. A list that fails is named, and costs no other. */
  offerings: op(
    { conversation },
    z.object({ prompts: z.array(Prompt), resources: z.array(Resource), problems: z.array(z.string()) }),
  ),
  /** A prompt's text, for the person to read and send as their own message. */
  prompt: op(
    { server, name: z.string(), arguments: z.record(z.string(), z.string()).default({}) },
    z.string(),
  ),
  'attach-resource': op({ conversation, server, uri: z.string() }, z.array(Attachment)),

  /** Checks an OpenAI-compatible endpoint and offers its models from then on. A null `url` removes it. */
  'set-endpoint': op({ url: WebUrl.nullable(), key: z.string().optional() }, z.null()),

  /** Versions, the set-up in counts, and the end of the log, as text that is safe to send to anyone. */
  diagnostics: op({}, z.string()),
  about: op(
    {},
    z.object({
      version: z.string(),
      /** Null where the app was not built from a git checkout. */
      booksCommit: z.string().nullable(),
      /** For each signed-in space on saybooks.io, the tools that it has and the bundled books lack. */
      hosted: z.array(z.object({ server, lacking: z.array(z.string()), problem: z.string().optional() })),
    }),
  ),
};
