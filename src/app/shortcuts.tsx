import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { readLocal, writeLocal } from '@/store/local';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tick } from '@/ui/controls/choices';
import { Dialog } from '@/ui/controls/dialog';
import { isTextBox, keyOf } from '@/ui/controls/keys';
import { closeOverlay } from './overlay';
import { COMMANDS, commandsNow, keyLabel, SHELL_COMMANDS } from './shell-commands';

/** These type nothing and mean nothing to a text box, so they work inside one. */
const WHILE_TYPING = ['Ctrl+K', 'F2'];

/** Speech input sets off plain keys by mistake, so they can be switched off. */
const plainKeysOn = (): boolean => readLocal('app', 'plain-keys') !== false;

function onKey(event: KeyboardEvent): void {
  const name = keyOf(event);
  const { overlay, present } = useSkein.getState();
  const command = commandsNow(present).find(({ keys }) => keys?.includes(name));
  if (!command || event.repeat || event.defaultPrevented) return;
  if (!WHILE_TYPING.includes(name) && (isTextBox(event.target) || (!name.startsWith('Ctrl') && !plainKeysOn()))) return;
  // Nothing acts unseen behind a dialog. The screen can always be blanked, and Find takes the place of our own.
  const mayPass = command === COMMANDS.blank || (command === COMMANDS.search && overlay && overlay !== 'blank');
  if (!mayPass && document.querySelector('dialog[open]')) return;
  event.preventDefault();
  command.run();
}

export function useShortcuts(): void {
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}

export function Keys({ keys }: { keys: readonly string[] }) {
  return (
    <span className="flex shrink-0 gap-1">
      {keys.map((key) => (
        <kbd key={key} className="tag border font-sans text-soft">
          {keyLabel(key)}
        </kbd>
      ))}
    </span>
  );
}

export function ShortcutList() {
  const [plain, setPlain] = useState(plainKeysOn);
  const rows = [...SHELL_COMMANDS, { title: 'In a due test: enter its successes', keys: ['0–9'] }];
  return (
    <Dialog label="Shortcuts" close={closeOverlay} className="card m-auto w-4xl border-edge p-0">
      <div className="flex flex-col gap-3 p-5">
        <div className="flex items-center justify-between">
          <h2 className="text-2xl">Shortcuts</h2>
          <Button look="quiet" icon={X} aria-label="Close" onClick={closeOverlay} />
        </div>
        <ul className="gap-8 md:columns-2">
          {rows.map(
            ({ title, keys }) =>
              keys && (
                <li key={title} className="flex break-inside-avoid items-center justify-between gap-3 border-t py-2">
                  {title} <Keys keys={keys} />
                </li>
              ),
          )}
        </ul>
        <p className="text-soft">While you type in a box, only {WHILE_TYPING.map(keyLabel).join(' and ')} work.</p>
        <Tick
          checked={plain}
          onChange={(on) => {
            writeLocal('app', 'plain-keys', on);
            setPlain(on);
          }}
        >
          Use the shortcuts that need no {keyLabel('Ctrl+').replace('+', '')} key
        </Tick>
      </div>
    </Dialog>
  );
}
