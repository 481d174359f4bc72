// The words that go with the form, for the person to paste into their own mail.
import { longDate } from '../ledger/dates.ts';
import { counted } from '../registry/wording.ts';
import type { ToAsk } from './open.ts';

export function coveringEmail({ rows, statements, w9s }: ToAsk) {
  const needs = [
    ...(rows.length > 0 ? [`A few words about ${counted(rows.length, 'transaction')}`] : []),
    ...statements.map(
      ({ account, from, to }) => `The statement for ${account}, ${longDate(from)} to ${longDate(to)}`,
    ),
    ...w9s.map(({ name }) => `A signed W-9 from ${name}`),
  ];
  if (needs.length === 0) return null;
  return {
    subject: 'A few things I need to finish your books',
    body: [
      'Hello,',
      `To finish your books, I need:\n${needs.map((need) => `- ${need}`).join('\n')}`,
      'Please save the attached file and open it in your web browser. It needs no sign-in and no internet. Type your answers, add any photos or files, and press "Save my answers". Then reply to this email with the one file that it saves.',
      'If you are not sure of something, leave it blank.',
      'Thank you!',
    ].join('\n\n'),
  };
}
