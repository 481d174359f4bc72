import './reports.css';
import { useBooks } from '../books/use-books.ts';
import type { Writer } from '../books/use-write.tsx';
import { useAction } from '../bridge/use-action.ts';
import { Field } from '../ui/field.tsx';
import { closeModal, Modal } from '../ui/modal.tsx';
import { Problem } from '../ui/problem.tsx';

const WORDS = {
  tax_line: ['Lines of Schedule C', 'Each account’s figure goes on the line beside it, in every year.'],
  form_1099: [
    'Accounts for 1099s',
    'What was paid from an account counts toward the box beside it, in every year.',
  ],
} as const;

interface Props {
  space: string;
  form: keyof typeof WORDS;
  year: number;
  submit: Writer['submit'];
  onClose: () => void;
}

/** Each choice is saved as it is made. */
export function MappingDialog({ space, form, year, submit, onClose }: Props) {
  const { value, problem: unread } = useBooks(space, 'gl_tax_accounts', { year });
  const { run, problem } = useAction();
  const [title, about] = WORDS[form];
  return (
    <Modal className="form-dialog" aria-label={title} onClose={onClose}>
      <form>
        <div>
          <h2>{title}</h2>
          <p className="quiet">{about}</p>
        </div>
        <div className="card mapping">
          {value?.items.map(
            ({ id, name, [form]: mapped }) =>
              mapped && (
                <Field key={id} label={name} hint={mapped.chosen ? 'Your choice' : undefined}>
                  {(control) => (
                    <select
                      {...control}
                      className={mapped.key ? undefined : 'warn'}
                      value={mapped.key ?? ''}
                      onChange={({ target }) =>
                        run(() => submit('gl_map_account', { account: id, [form]: target.value }))
                      }
                    >
                      {(mapped.chosen || !mapped.key) && (
                        <option value="">{mapped.chosen ? 'Back to the default' : 'Not mapped'}</option>
                      )}
                      {value.choices[form].map(({ key, title: words }) => (
                        <option key={key} value={key}>
                          {words}
                        </option>
                      ))}
                    </select>
                  )}
                </Field>
              ),
          )}
        </div>
        <Problem text={problem ?? unread} />
        <footer className="row">
          <button type="button" className="button primary" onClick={closeModal}>
            Done
          </button>
        </footer>
      </form>
    </Modal>
  );
}
