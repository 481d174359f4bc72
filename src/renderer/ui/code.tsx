import './code.css';
import { Scroller } from './scroller.tsx';

function indented(text: string) {
  try {
    // Numbers keep their own digits, which a float might round.
    const exact = (_key: string, value: unknown, context?: { source?: string }) =>
      typeof value === 'number' ? JSON.rawJSON(context?.source ?? String(value)) : value;
    return JSON.stringify(JSON.parse(text, exact), null, 2);
  } catch {
    return text;
  }
}

/** Text for or from a server, indented if it is JSON. */
export function Code({ label, text }: { label: string; text: string }) {
  return (
    <figure className="code">
      <figcaption>{label}</figcaption>
      <Scroller>
        <pre>{indented(text)}</pre>
      </Scroller>
    </figure>
  );
}
