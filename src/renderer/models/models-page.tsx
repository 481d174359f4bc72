import './models.css';
import { useEffect } from 'react';
import { FormPage } from '../shell/form-page.tsx';
import { InstalledModels } from './installed-models.tsx';
import { OllamaHelp } from './ollama-help.tsx';
import { refreshStatus } from './status.ts';
import { Suggestions } from './suggestions.tsx';

export function ModelsPage() {
  useEffect(() => void refreshStatus(), []);
  return (
    <FormPage title="Models">
      {(status) =>
        status.ollama.reachable ? (
          <>
            <h2>Installed</h2>
            <InstalledModels status={status} />
            <h2>Get a model</h2>
            <Suggestions status={status} />
          </>
        ) : (
          <>
            <h2>Ollama is not running</h2>
            <OllamaHelp ollama={status.ollama} />
          </>
        )
      }
    </FormPage>
  );
}
