import './footer.css';
import { ask } from '../bridge/ask.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { useThread } from '../conversation/threads.ts';
import { gigabytes } from '../format/words.ts';
import { modelLabel } from '../models/model-label.ts';
import { obstacleTo, preferredModel, useStatus } from '../models/status.ts';
import { conversationOf, useNavigation } from '../shell/navigation.ts';
import { Activity } from './activity.tsx';
import { Downloading } from './downloading.tsx';
import { useNow } from './use-now.ts';

/** Each reading starts several programs on a Mac. */
const MEMORY_EVERY_MS = 15_000;

const loadMemory = () => ask('memory', {});

function Memory() {
  const { value: memory } = useLoaded(loadMemory, useNow(MEMORY_EVERY_MS));
  if (!memory) return null;
  return (
    <span className="memory clip" title={`of ${gigabytes(memory.total)}`}>
      {gigabytes(memory.available)} memory free
    </span>
  );
}

function Context({ id }: { id: string }) {
  const context = useThread(id, (thread) => thread.context);
  if (!context?.size) return null;
  const { used, size } = context;
  return (
    <span className="row" title={`${used.toLocaleString()} of ${size.toLocaleString()} tokens`}>
      <meter aria-label="Context" value={used} max={size} high={size * 0.85} optimum={0} />
      Context {Math.round((used / size) * 100)}% full
    </span>
  );
}

function Model({ id }: { id: string | undefined }) {
  const status = useStatus(({ value }) => value);
  const own = useThread(id ?? '', ({ details }) => details?.model);
  if (!status) return null;
  const chosen = own ?? preferredModel(status);
  const model = chosen && !obstacleTo(status, chosen) ? modelLabel(status, chosen) : undefined;
  return (
    <span className="row">
      <span className={`lamp ${model ? 'good' : 'warn'}`} />
      <span className="clip">{model ?? (status.ollama.reachable ? 'No model' : 'No Ollama')}</span>
    </span>
  );
}

export function Footer() {
  const id = useNavigation(conversationOf);
  return (
    <footer className="footer">
      <Model id={id} />
      {id && <Context id={id} />}
      <Memory />
      <Downloading />
      {id && <Activity id={id} />}
    </footer>
  );
}
