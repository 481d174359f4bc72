import { create } from 'zustand';
import type { Settings, Status } from '../../contract/conversation.ts';
import { sameModel, splitModel } from '../../contract/model-name.ts';
import { ask, sentenceOf } from '../bridge/ask.ts';
import type { Loaded } from '../bridge/use-loaded.ts';

const WAITING_MS = 1500;
const SETTLED_MS = 15_000;

/** Ollama, its models, the spaces, the servers and the settings, as the host last saw them. */
export const useStatus = create<Loaded<Status>>(() => ({}));

const usableModels = ({ models }: Status) => models.filter(({ callsTools }) => callsTools);

/** The model from Settings while it is installed, or else the first that can call tools. */
export function preferredModel(status: Status) {
  const names = usableModels(status).map(({ name }) => name);
  return names.find((name) => name === status.settings.model) ?? names[0];
}

/** Why `model`, or without one every model, cannot answer now. */
export function obstacleTo(status: Status, model?: string): string | undefined {
  // Only a turn can tell whether another server still has its model.
  if (model && splitModel(model).endpoint) return undefined;
  if (model ? status.models.some(({ name }) => sameModel(name, model)) : preferredModel(status))
    return undefined;
  if (!status.ollama.reachable) return 'Ollama is not running';
  if (model) return `${model} is not installed`;
  return status.models.length > 0 ? 'No installed model can use tools' : 'No model is installed';
}

export async function refreshStatus() {
  try {
    useStatus.setState({ value: await ask('status', {}), problem: undefined });
  } catch (error) {
    useStatus.setState({ problem: sentenceOf(error) });
  }
}

export async function configure(change: Partial<Settings>) {
  const settings = await ask('configure', change);
  useStatus.setState(({ value }) => ({ value: value && { ...value, settings } }));
  if (useStatus.getState().value?.settingsProblem) await refreshStatus();
}

export const useStarting = create<{ busy: boolean; problem?: string }>(() => ({ busy: false }));

export async function startOllama() {
  useStarting.setState({ busy: true, problem: undefined });
  const problem = await ask('start-ollama', {}).then(() => undefined, sentenceOf);
  await refreshStatus();
  useStarting.setState({ busy: false, problem });
}

/**
 * Looks often while there is no model, so that the window notices when one arrives. Ollama is started unasked
 * only once, and not after it has been seen running: a person who quits it means to.
 */
export function watchStatus() {
  let mayStart = true;
  useStatus.subscribe(({ value }) => {
    if (!mayStart || !value || !(value.ollama.reachable || value.ollama.startable)) return;
    mayStart = false;
    if (value.ollama.startable && !preferredModel(value)) void startOllama();
  });

  async function look() {
    await refreshStatus();
    const { value } = useStatus.getState();
    setTimeout(() => void look(), value && preferredModel(value) ? SETTLED_MS : WAITING_MS);
  }
  window.addEventListener('focus', () => void refreshStatus());
  void look();
}
