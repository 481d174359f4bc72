import { create } from 'zustand';
import type { Settings, Status } from '../../contract/conversation.ts';
import { ask, sentenceOf } from '../bridge/ask.ts';
import type { Loaded } from '../bridge/use-loaded.ts';

const WAITING_MS = 1500;
const SETTLED_MS = 15_000;

/** Ollama, its models, the spaces, the servers and the settings, as the host last saw them. */
export const useStatus = create<Loaded<Status>>(() => ({}));

export const usableModels = ({ models }: Status) => models.filter(({ callsTools }) => callsTools);

/** The model from Settings while it is installed, or else the first that can call tools. */
export function preferredModel(status: Status) {
  const names = usableModels(status).map(({ name }) => name);
  return names.find((name) => name === status.settings.model) ?? names[0];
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
}

/** Looks often while there is no model, so that the window notices when one arrives. */
export function watchStatus() {
  async function look() {
    await refreshStatus();
    const { value } = useStatus.getState();
    setTimeout(() => void look(), value && preferredModel(value) ? SETTLED_MS : WAITING_MS);
  }
  window.addEventListener('focus', () => void refreshStatus());
  void look();
}
