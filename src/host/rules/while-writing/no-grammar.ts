import type { Notice } from '../rule.ts';

export const NO_GRAMMAR_NOTICE: Notice = {
  rule: 'no-grammar',
  text: 'The program that runs this model cannot hold it to a form, so hostel asks in words and checks each reply. The model may need more tries. A newer version of that program may do better.',
};
