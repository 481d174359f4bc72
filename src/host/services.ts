// The parts of one host, which its ops and turns share.
import type { Event } from '../contract/events.ts';
import { splitModel } from '../contract/model-name.ts';
import type { Shelf } from './files/shelf.ts';
import type { Intake } from './intake/intake.ts';
import type { Pool } from './mcp/pool.ts';
import type { MemorySample } from './memory/sample.ts';
import { endpointRuntime } from './model/endpoints.ts';
import type { Runtime } from './model/runtime.ts';
import type { SwitchedOff } from './rules/switches.ts';
import type { SecretStore } from './sign-in/secret-store.ts';
import type { SignIns } from './sign-in/sign-ins.ts';
import type { Database } from './store/database.ts';
import type { Forms } from './turn/calls/forms.ts';

export interface Services {
  db: Database;
  /** Ollama, or within a turn the runtime of the conversation's model. */
  runtime: Runtime;
  pool: Pool;
  secrets: SecretStore;
  signIns: SignIns;
  forms: Forms;
  shelf: Shelf;
  intake: Pick<Intake, 'importFolder' | 'flagStray' | 'importOtherKind'>;
  emit: (event: Event) => void;
  sampleMemory: () => Promise<MemorySample>;
  /** How long a stream may be silent after its first token. */
  stallMs: number;
  off: SwitchedOff;
  /** The file that keeps what has been found out about runtimes. */
  abilitiesFile: string;
}

/** The same, with the runtime that serves this model. */
export function servicesFor(services: Services, model: string): Services {
  const { endpoint } = splitModel(model);
  return endpoint ? { ...services, runtime: endpointRuntime(endpoint, services.secrets) } : services;
}
