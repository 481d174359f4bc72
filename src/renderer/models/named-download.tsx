import { type SubmitEvent, useState } from 'react';
import { download } from './downloads.ts';

export function NamedDownload() {
  const [name, setName] = useState('');
  function submit(event: SubmitEvent) {
    event.preventDefault();
    download(name.trim());
    setName('');
  }
  return (
    <li>
      <form className="model-row" onSubmit={submit}>
        <input
          className="grow"
          aria-label="A model’s name"
          placeholder="Any name from ollama.com/library"
          required
          pattern=".*\S.*"
          maxLength={300}
          spellCheck={false}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <button className="button">Download</button>
      </form>
    </li>
  );
}
