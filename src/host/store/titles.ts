import type { Attachment } from '../../contract/attachment.ts';
import { clipped } from '../sentences.ts';

const TITLE_LENGTH = 60;
/** A message this short, such as "import this", does not tell one conversation from the next. */
const FEW_WORDS = 4;

const monthOf = (day: string) =>
  new Date(day).toLocaleDateString('en', { month: 'short', year: 'numeric', timeZone: 'UTC' });

function subjectOf([first, ...others]: Attachment[]): string {
  if (!first) return '';
  const { account, periodEnd } = first.statements[0] ?? {};
  const name = account && periodEnd ? `${account}, ${monthOf(periodEnd)}` : first.name;
  return others.length ? `${name} and ${others.length} more` : name;
}

/** From the first message alone, since a request to the model would cost it its cache. */
export function titleFor(said: string, attachments: Attachment[]): string {
  const words = said.split(/\s+/).filter(Boolean);
  const subject = words.length <= FEW_WORDS ? subjectOf(attachments) : '';
  return clipped([subject, words.join(' ')].filter(Boolean).join(': '), TITLE_LENGTH);
}
