import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { readLocal, writeLocal } from '@/store/local';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tick } from '@/ui/controls/choices';
import { Dialog } from '@/ui/controls/dialog';
import { closeOverlay } from './overlay';
import { COMMANDS, keyLabel, SHELL_COMMANDS } from './shell-commands';

/** These type nothing and mean nothing to a text box, so they work inside one. */
const WHILE_TYPING = ['Ctrl+K', 'F2'];
const TEXT_BOX = 'textarea, select, input:not([type=checkbox], [type=radio], [type=file])';

/** Speech input sets off plain keys by mistake, so they can be switched off. */
const plainKeysOn = (): boolean => readLocal('app', 'plain-keys') !== false;

function keyName({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isLetter = /^[a-z]$/i.test(key);
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${isLetter && shiftKey ? 'Shift+' : ''}${isLetter ? key.toUpperCase() : key}`;
}

function onKey(event: KeyboardEvent): void {
  // Some keyboards type "[" with AltGr, which Windows reports as Ctrl and Alt.
  const name = event.altKey && !/^[a-z]$/i.test(event.key) ? event.key : keyName(event);
  const command = SHELL_COMMANDS.find(({ keys }) => keys?.includes(name));
  if (!command || event.repeat || event.defaultPrevented || (event.altKey && name !== event.key)) return;
  const typing = event.target instanceof Element && event.target.matches(TEXT_BOX);
  if (!WHILE_TYPING.includes(name) && (typing || (!name.startsWith('Ctrl') && !plainKeysOn()))) return;
  const { overlay } = useSkein.getState();
  if (overlay && command !== COMMANDS.blank && (overlay === 'blank' || command !== COMMANDS.search)) return;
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
