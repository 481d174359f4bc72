// The signed W-9s that came with the client's replies. They are kept as they came, and are not sealed.
import { presentPayees } from '../payees/details.ts';
import { requirePayee } from '../payees/payees.ts';
import { text } from '../registry/fields.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { SAID, type Said, shownSaid } from './said.ts';

export const w9Files = defineTool({
  name: 'gl_w9_files',
  title: 'Find a payee’s W-9',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description: 'For the person only: the files that the client sent as a payee’s W-9, the latest first.',
  input: { payee: text },
  output: { files: SAID.files },
  run(books, { payee }) {
    const { id, name } = requirePayee(books, payee);
    const present = presentPayees(books);
    const files = books
      .all<Said>("SELECT * FROM client_answer WHERE about = 'w9' ORDER BY written_at DESC, id DESC")
      .filter(({ payee_id }) => present.get(payee_id ?? 0)?.id === id)
      .flatMap((said) => shownSaid(books, said).files);
    return { result: { files }, summary: `Found ${counted(files.length, 'file')} for the W-9 of ${name}.` };
  },
});
