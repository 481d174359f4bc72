import { Check, Download } from 'lucide-react';
import { useState } from 'react';
import type { ToolInput } from '../../contract/books.ts';
import type { ExportFormat, ReportName } from '../../contract/exports.ts';
import type { FileView, TextFile } from '../../contract/views.ts';
import { callBooks } from '../books/call-books.ts';
import { saveCopy } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { count } from '../format/words.ts';
import { Problem } from '../ui/problem.tsx';
import { Spinner } from '../ui/spinner.tsx';

type Made = { view: FileView | TextFile; flagged?: { text: string }[] };
type ExportOptions = Omit<ToolInput<'gl_export'>, 'format'>;

/** Has the books make a file, and asks the person where it goes. `notice` belongs at the page's foot. */
export function useSave(space: string) {
  const { run, busy, problem } = useAction();
  const [saved, setSaved] = useState<{ names: string[]; flags: string[] }>();

  /** One after another, until the person cancels. */
  const saveMade = (...makers: (() => Promise<Made>)[]) =>
    run(async () => {
      setSaved(undefined);
      for (const make of makers) {
        const { view: file, flagged = [] } = await make();
        if (!(await saveCopy(file))) return;
        setSaved((before) => ({
          names: [...(before?.names ?? []), file.name],
          flags: [...new Set([...(before?.flags ?? []), ...flagged.map(({ text }) => text)])],
        }));
      }
    });
  const saveInvoice = (invoice_id: string) =>
    saveMade(() => callBooks(space, 'solo_get_document', { invoice_id }));
  /** A file that the books keep under a name of their own, whose ending says what it is. */
  function saveKept(name: string, path: string) {
    const ending = /\.\w+$/.exec(path)?.[0] ?? '';
    const full = name.toLowerCase().endsWith(ending) ? name : name + ending;
    saveMade(async () => ({ view: { kind: 'file', name: full, path } }));
  }
  const saveText = (make: () => Promise<{ name: string; text: string; warnings: string[] }>) =>
    saveMade(async () => {
      const { warnings, ...file } = await make();
      return { view: { kind: 'text', ...file }, flagged: warnings.map((text) => ({ text })) };
    });
  const save = (formats: ExportFormat[], options: ExportOptions = {}) =>
    saveMade(
      ...formats.map((format) => () => callBooks(space, 'gl_export', { format, owner: space, ...options })),
    );

  const notice = (busy || saved || problem) && (
    <section className="page-receipt row" aria-label="Last export">
      <Problem text={problem} />
      {busy && <Spinner />}
      {saved && !busy && !problem && <Check className="good" />}
      {!problem && (
        <output className="grow">
          {saved
            ? `Saved ${saved.names.length > 1 ? count(saved.names.length, 'file') : saved.names[0]}.`
            : 'Making the file…'}{' '}
          <span className="warn">{saved?.flags.join(' ')}</span>
        </output>
      )}
    </section>
  );
  return { save, saveInvoice, saveKept, saveText, busy, notice };
}

export type Saver = ReturnType<typeof useSave>;

export function SaveReport({
  saver,
  report,
  scope,
}: {
  saver: Saver;
  report: ReportName;
  scope?: ExportOptions;
}) {
  return ['PDF', 'CSV', 'Excel'].map((form) => (
    <button
      key={form}
      className="button"
      disabled={saver.busy}
      onClick={() => saver.save([report], { ...scope, pdf: form === 'PDF', xlsx: form === 'Excel' })}
    >
      <Download /> Save {form}…
    </button>
  ));
}
