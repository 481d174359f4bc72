import './offerings.css';
import { FileText, MessageSquareText } from 'lucide-react';
import { type RefObject, useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { Prompt, Resource } from '../../contract/servers.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { setDraft } from '../conversation/actions.ts';
import { bringIntoView } from '../ui/bring-into-view.ts';
import { Problem } from '../ui/problem.tsx';
import { PromptForm, takePrompt } from './prompt-form.tsx';

const SHOWN = 50;

interface Props {
  conversation: string;
  /** What follows the `/`. */
  typed: string;
  box: RefObject<HTMLTextAreaElement | null>;
}

/** The prompts and resources of a conversation's servers. The message box keeps the focus, and steers it. */
export function OfferingsMenu({ conversation, typed, box }: Props) {
  const { value, problem } = useLoaded(useCallback(() => ask('offerings', { conversation }), [conversation]));
  const [moved, setMoved] = useState(0);
  const [filling, setFilling] = useState<Prompt>();
  const taking = useAction();
  const matches = (offer: Prompt | Resource) =>
    `${offer.title} ${'uri' in offer ? offer.uri : offer.name}`.toLowerCase().includes(typed.toLowerCase());
  const offers = [...(value?.prompts ?? []), ...(value?.resources ?? [])].filter(matches).slice(0, SHOWN);
  const active = offers.at(moved % offers.length);

  function take(offer: Prompt | Resource) {
    if ('arguments' in offer && offer.arguments.length > 0) return setFilling(offer);
    taking.run(async () => {
      if ('arguments' in offer) return takePrompt(conversation, offer, {});
      await ask('attach-resource', { conversation, server: offer.server, uri: offer.uri });
      setDraft(conversation, '');
    });
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    // With nothing to choose, the text is an ordinary message.
    if (step === undefined || event.isComposing || (value && !active)) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) setMoved(moved + step);
    else if (active && !taking.busy) take(active);
  });
  useEffect(() => {
    const element = box.current;
    element?.addEventListener('keydown', onKeyDown);
    return () => {
      element?.removeEventListener('keydown', onKeyDown);
      element?.focus();
    };
  }, [box]);

  if (filling)
    return <PromptForm conversation={conversation} prompt={filling} onCancel={() => setFilling(undefined)} />;
  return (
    <>
      <Problem text={taking.problem ?? problem ?? value?.problems.join('\n')} />
      <section className="offerings card" aria-label="Prompts and resources">
        {offers.map((offer, at) => (
          <button
            key={at}
            ref={offer === active ? bringIntoView : undefined}
            className="row"
            aria-current={offer === active}
            disabled={taking.busy}
            onClick={() => take(offer)}
          >
            {'uri' in offer ? <FileText /> : <MessageSquareText />}
            <span className="clip">{offer.title}</span>
            <small className="clip grow">{offer.description}</small>
            <small>{offer.server}</small>
          </button>
        ))}
        {offers.length === 0 && (
          <p className="quiet">{value ? 'No prompt or resource matches.' : 'Asking the servers…'}</p>
        )}
      </section>
    </>
  );
}
