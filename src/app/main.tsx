import './libraries';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { start } from '@/store/chronicles';
import { applyTheme, storedTheme } from '@/ui/theme';
import '@/ui/theme.css';
import { App } from './app';

applyTheme(storedTheme());
void start();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
