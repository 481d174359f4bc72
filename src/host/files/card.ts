// An attachment as its card shows it.
import { parse } from 'node:path';
import type { Attachment } from '../../contract/attachment.ts';
import { totals } from '../../statements/check.ts';
import { decimalsOf } from '../../statements/money.ts';
import type { Reading } from '../../statements/statement.ts';
import { defuse } from '../rules/shown-to-model/defuse.ts';
import type { AttachmentRecord } from '../store/attachments.ts';

const MAX_NAME_LENGTH = 100;

/** A name that the model can write back exactly, and that no other attachment has. */
export function distinctName(given: string, taken: string[]): string {
  const names = new Set(taken);
  const clean = defuse(
    given
      .normalize()
      .replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ')
      .replace(/["\\]/g, "'"),
  ).replace(/^[@ ]+| $/g, '');
  const { name, ext } = parse(clean || 'file');
  const [stem, suffix] = [name.slice(0, MAX_NAME_LENGTH).toWellFormed(), ext.slice(0, 12)];
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? stem + suffix : `${stem}-${copy}${suffix}`;
    if (!names.has(candidate)) return candidate;
  }
}

export function cardOf({ card, confirmed }: AttachmentRecord, reading: Reading): Attachment {
  const statements = reading.statements.map(({ rows, scanned, ...head }, index) => ({
    ...head,
    ...totals(rows),
    reference: reading.statements.length > 1 ? `${card.name}#${index + 1}` : card.name,
    decimals: decimalsOf(head.currency),
    rowCount: rows.length,
    needsConfirming: Boolean(scanned) && head.check === 'unchecked' && !confirmed.includes(index),
  }));
  const { id, name, size, sent, folder } = card;
  const { identity, document } = reading;
  return {
    id,
    name,
    size,
    sent,
    ...(folder && { folder }),
    state: 'ready',
    pages: reading.pages,
    ...(identity && { kind: identity.kind, why: identity.why }),
    ...(document && {
      document: { summary: document.summary, facts: document.facts, fault: document.fault },
    }),
    questions: reading.questions,
    notes: reading.notes,
    statements,
  };
}
