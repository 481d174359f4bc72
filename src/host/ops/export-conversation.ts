// A conversation as a file: Markdown to read, or JSON with every call's arguments and result.
import type { Attachment } from '../../contract/attachment.ts';
import type { TextFile } from '../../contract/conversation-ops.ts';
import type { Conversation } from '../../contract/conversation.ts';
import type { CallEntry, Entry, ReceiptLine, TurnEntry } from '../../contract/events.ts';
import type { OpArguments } from '../../contract/ops.ts';
import { clipped } from '../sentences.ts';
import type { Services } from '../services.ts';
import { requireConversation } from '../store/conversations.ts';
import { openTranscript } from '../store/transcript.ts';

interface Exported {
  conversation: Conversation;
  attachments: Attachment[];
  entries: readonly Entry[];
}

const STATUS_WORDS: Record<ReceiptLine['status'], string> = {
  read: 'Read',
  done: 'Written',
  proposed: 'Proposed',
  refused: 'Refused',
  blocked: 'Not run',
  unknown: 'Unknown',
};

const plain = (text: string) =>
  text
    .replace(/[\\`*_[\]<>#|~&]/g, '\\$&')
    .replace(/^( *)([-+=])/gm, '$1\\$2')
    .replaceAll('\n', '  \n');

/** An answer keeps its Markdown but for HTML and pictures, and is quoted, so that it cannot pass for a receipt. */
const quoted = (answer: string) =>
  answer
    .replace(/<(?=[a-z/!?])/gi, '&lt;')
    .replaceAll('![', '!\\[')
    .replace(/^/gm, '> ');

function receipt(turn: TurnEntry, entries: readonly Entry[]): string {
  const calls = turn.receipt.map(({ call }) => entries[call - 1] as CallEntry | undefined);
  const lines = turn.receipt.map(({ status, text }, index) => {
    const { undo, gone } = calls[index] ?? {};
    const fate = gone
      ? 'Written, but no longer in the books'
      : undo === 'done'
        ? 'Written, then undone'
        : STATUS_WORDS[status];
    return `- ${fate}: ${plain(text)}`;
  });
  const applied = (calls.findLast((call) => call?.applied)?.applied ?? []).map(
    ({ summary, undone }) => `- Applied by you${undone ? ', then undone' : ''}: ${plain(summary)}`,
  );
  const wrote =
    applied.length > 0 || turn.receipt.some(({ status }) => status === 'done' || status === 'unknown');
  return [...lines, ...applied, ...(wrote ? [] : ['- Nothing was written'])].join('\n');
}

function paragraphs(entry: Entry, { attachments, entries }: Exported): string[] {
  switch (entry.type) {
    case 'message': {
      const files = attachments.filter(({ id }) => entry.attachments.includes(id));
      return [
        '## You',
        ...files.map(({ name }) => `Attached: ${plain(name)}`),
        plain(entry.text),
        '## hostel',
      ];
    }
    case 'thought':
      return [];
    case 'call':
      return [`Step: ${plain(entry.title)} (${entry.status})`];
    case 'notice':
      return [`Notice: ${plain(entry.text)}`];
    case 'turn':
      return [
        quoted(entry.text),
        ...entry.warnings.map(({ text }) => `**Warning:** ${plain(text)}`),
        '**Receipt**',
        receipt(entry, entries),
      ];
  }
}

function toMarkdown(title: string, exported: Exported): string {
  const { space, hostedBooks, model, updatedAt } = exported.conversation;
  return [
    `# ${plain(title)}`,
    plain(`Books: ${space ?? hostedBooks ?? 'none'} · Model: ${model} · ${updatedAt.slice(0, 10)}`),
    ...exported.entries.flatMap((entry) => paragraphs(entry, exported)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function exportConversation(
  { db, shelf }: Services,
  { conversation: id, format }: OpArguments<'export-conversation'>,
): TextFile {
  const exported = {
    conversation: requireConversation(db, id),
    attachments: shelf.cards(id).filter(({ sent }) => sent),
    entries: openTranscript(db, id, () => {}).entries,
  };
  const title = exported.conversation.title || 'Conversation';
  const stem = clipped(title.replace(/[\s\p{Cc}/\\:*?"<>|.]+/gu, ' ').trim(), 60) || 'Conversation';
  return format === 'json'
    ? { name: `${stem}.json`, text: `${JSON.stringify(exported, null, 2)}\n` }
    : { name: `${stem}.md`, text: `${toMarkdown(title, exported)}\n` };
}
