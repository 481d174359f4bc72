// What a server offers the person beside tools: prompts to send and resources to attach.
import type { Client } from '@modelcontextprotocol/client';
import { z } from 'zod';
import type { Prompt, Resource } from '../../contract/servers.ts';
import { Page, readPages, soundItems } from './catalogue.ts';
import { Contents, Part, partText } from './content.ts';

const named = {
  name: z.string(),
  title: z.string().optional().catch(undefined),
  description: z.string().catch(''),
};
const Argument = z.object({
  name: z.string(),
  description: z.string().catch(''),
  required: z.boolean().catch(false),
});

const PromptPage = Page.extend({
  prompts: soundItems(z.object({ ...named, arguments: soundItems(Argument).catch([]) })),
});
const ResourcePage = Page.extend({ resources: soundItems(z.object({ ...named, uri: z.string() })) });
const PromptResult = z.object({ messages: z.array(z.object({ content: Part })) });
const ResourceResult = z.object({ contents: z.array(Contents) });

export interface Offerings {
  prompts(): Promise<Omit<Prompt, 'server'>[]>;
  resources(): Promise<Omit<Resource, 'server'>[]>;
  prompt(name: string, args: Record<string, string>): Promise<string>;
  resource(uri: string): Promise<{ uri: string; bytes: Buffer }[]>;
}

export const offeringsOf = (client: Client, timeout: number): Offerings => ({
  async prompts() {
    if (!client.getServerCapabilities()?.prompts) return [];
    const pages = await readPages(client, 'prompts/list', PromptPage, timeout);
    return pages
      .flatMap((page) => page.prompts)
      .map((prompt) => ({ ...prompt, title: prompt.title ?? prompt.name }));
  },
  async resources() {
    if (!client.getServerCapabilities()?.resources) return [];
    const pages = await readPages(client, 'resources/list', ResourcePage, timeout);
    return pages
      .flatMap((page) => page.resources)
      .map(({ name, title = name, ...rest }) => ({ ...rest, title }));
  },
  async prompt(name, args) {
    const params = { name, arguments: args };
    const { messages } = await client.request({ method: 'prompts/get', params }, PromptResult, { timeout });
    return messages.map(({ content }) => partText(content)).join('\n\n');
  },
  async resource(uri) {
    const { contents } = await client.request({ method: 'resources/read', params: { uri } }, ResourceResult, {
      timeout,
    });
    return contents.map((each) => ({
      uri: each.uri || uri,
      bytes: each.text === undefined ? Buffer.from(each.blob ?? '', 'base64') : Buffer.from(each.text),
    }));
  },
});
