import './inspector.css';
import { useState } from 'react';
import type { Attachment } from '../../contract/attachment.ts';
import { closeModal, Modal } from '../ui/modal.tsx';
import { Original } from './original.tsx';
import { Questions } from './questions.tsx';
import { StatementView } from './statement-view.tsx';

interface Props {
  conversation: string;
  attachment: Attachment;
  onClose: () => void;
}

/** An attachment, opened: the rows that were read beside the original, for the person to check and settle. */
export function Inspector({ conversation, attachment, onClose }: Props) {
  const inDoubt = attachment.statements.findIndex((one) => one.check === 'mismatch' || one.needsConfirming);
  const [chosen, choose] = useState(Math.max(0, inDoubt));

  const { name, statements } = attachment;
  const index = Math.min(chosen, statements.length - 1);
  const summary = statements[index];

  return (
    <Modal className="inspector" aria-label={name} onClose={onClose}>
      <header className="title-bar">
        <h2 className="clip grow">{name}</h2>
        {statements.length > 1 && (
          <select
            aria-label="Statement"
            value={index}
            onChange={(event) => choose(Number(event.target.value))}
          >
            {statements.map(({ reference, account }, index) => (
              <option key={reference} value={index}>
                {index + 1} of {statements.length}: {account ?? 'Unnamed account'}
              </option>
            ))}
          </select>
        )}
        <button className="button primary" onClick={closeModal}>
          Done
        </button>
      </header>
      <Questions conversation={conversation} attachment={attachment} />
      <div className="inspector-panes">
        {summary ? (
          <StatementView
            key={index}
            conversation={conversation}
            attachment={attachment}
            statement={index}
            summary={summary}
          />
        ) : (
          <Original conversation={conversation} attachment={attachment} />
        )}
      </div>
    </Modal>
  );
}
