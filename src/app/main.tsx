import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RECORDS } from '@/rule-sets/records';
import { start } from '@/store/start';
import { followKeyboard } from '@/ui/page/screen';
import { applyTheme, storedTheme } from '@/ui/page/theme';
import '@/ui/page/theme.css';
import { App } from './app';
import { guardDoublePresses } from './double-press';
import { Joining } from './joining';
import { keepFocus } from './keep-focus';
import { noticeLostScenes } from './lost-scene';
import { keepSteady } from './steady/steady';

applyTheme(storedTheme());
guardDoublePresses();
keepFocus();
keepSteady();
noticeLostScenes();
followKeyboard();
void start(RECORDS);

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <Joining>
        <App />
      </Joining>
    </StrictMode>,
  );
}
