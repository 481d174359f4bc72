import { TriangleAlert } from 'lucide-react';
import { go } from '../shell/navigation.ts';
import { download, useDownloads } from './downloads.ts';
import { obstacleTo, startOllama, useStarting, useStatus } from './status.ts';

/** Says what stands between the person and `model`, or any model, and leads to the remedy. */
export function ModelHelp({ model }: { model?: string }) {
  const status = useStatus(({ value }) => value);
  const starting = useStarting();
  const downloading = useDownloads((all) => all.values().some(({ state }) => state !== 'failed'));
  const obstacle = status && obstacleTo(status, model);
  if (!obstacle) return null;

  const showModels = () => go({ kind: 'models' });
  const missing = status.ollama.reachable && model;
  const remedy = downloading
    ? { label: 'Show the download', act: showModels }
    : missing
      ? { label: 'Download it', act: () => (download(missing), showModels()) }
      : status.ollama.startable && !starting.problem
        ? { label: 'Start Ollama', act: () => void startOllama() }
        : { label: 'Set up a model', act: showModels };
  return (
    <section className="banner" aria-label={obstacle}>
      <TriangleAlert />
      <p className="grow">
        {starting.busy ? 'Starting Ollama…' : `${obstacle}.`}{' '}
        {missing && 'A new conversation can use another model.'}
        {!model && 'Only conversations need a model.'}
      </p>
      <button className="button" disabled={starting.busy} onClick={remedy.act}>
        {remedy.label}
      </button>
    </section>
  );
}
