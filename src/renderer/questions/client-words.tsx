import '../inspector/inspector.css';
import './questions.css';
import { Paperclip } from 'lucide-react';
import { useCallback, useState } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { ask } from '../bridge/ask.ts';
import type { Saver } from '../exports/use-save.tsx';
import { OriginalPages } from '../inspector/original-pages.tsx';
import { Modal } from '../ui/modal.tsx';

type Said = ToolItem<'gl_ask_client'>['answers'][number];
type File = Said['files'][number];

/** Only these are drawn, as pictures. Whatever else a client sends can be saved, and is never opened here. */
const DRAWN = /\.(pdf|png|jpe?g|webp)$/;

function FileDialog({
  file: { name, path },
  saver,
  onClose,
}: {
  file: File;
  saver: Saver;
  onClose: () => void;
}) {
  const draw = useCallback((page: number) => ask('kept-page', { path, page }), [path]);
  return (
    <Modal className="inspector" aria-label={name} onClose={(event) => (event.stopPropagation(), onClose())}>
      <form method="dialog" className="title-bar">
        <h2 className="clip grow">{name}</h2>
        <button type="button" className="button" onClick={() => saver.saveKept(name, path)}>
          Save a copy…
        </button>
        <button className="button primary">Done</button>
      </form>
      <div className="inspector-panes">
        <section className="original" aria-label="First page">
          <OriginalPages draw={draw} pages={1} place={undefined} />
        </section>
      </div>
    </Modal>
  );
}

/** What the client wrote and attached, the latest first. */
export function ClientWords({ answers, saver }: { answers: Said[]; saver: Saver }) {
  const [shown, show] = useState<File>();
  return (
    <div className="client-words">
      {answers.map(({ text, files }, at) => (
        <blockquote key={at} className={at > 0 ? 'quiet' : undefined}>
          {at > 0 && 'Earlier: '}
          {text}
          {files.map((file, place) => (
            <button
              key={place}
              className="text-link row"
              onClick={() => (DRAWN.test(file.path) ? show(file) : saver.saveKept(file.name, file.path))}
            >
              <Paperclip /> <span className="clip">{file.name}</span>
            </button>
          ))}
        </blockquote>
      ))}
      {shown && <FileDialog file={shown} saver={saver} onClose={() => show(undefined)} />}
    </div>
  );
}
