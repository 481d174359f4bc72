import './bridge/no-eval.ts';
import './ui/theme.css';
import './ui/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app.tsx';
import { listen } from './shell/listen.ts';
import { restCaretWhenIdle } from './shell/rest-caret.ts';

document.documentElement.dataset.platform = window.hostel.platform;
listen();
restCaretWhenIdle();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
