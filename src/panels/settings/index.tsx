import { Settings as SettingsIcon } from 'lucide-react';
import { isGuest, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { downloadBackup } from '@/ui/files/backup';
import { Page } from '@/ui/page/layout';
import type { Panel } from '@/ui/page/panel';
import { Backups } from './backups';
import { Chronicles } from './chronicles';
import { HouseRules } from './house-rules';
import { AsGuest } from './sharing/as-guest';
import { OtherSts } from './sharing/other-sts';
import { ThisChronicle } from './this-chronicle';

function showHouseRules(): void {
  const rules = document.getElementById('house-rules');
  rules?.focus({ preventScroll: true });
  rules?.scrollIntoView();
}

function Settings() {
  const guest = useSkein(isGuest);
  return (
    <Page title="Settings" actions={<Button onClick={showHouseRules}>House rules</Button>}>
      {guest ? <AsGuest /> : <OtherSts />}
      <div className="split">
        <ThisChronicle />
        <Backups />
      </div>
      <Chronicles />
      <div id="house-rules" tabIndex={-1} className="outline-none">
        <HouseRules />
      </div>
    </Page>
  );
}

export const settings: Panel = {
  route: 'settings',
  title: 'Settings',
  icon: SettingsIcon,
  View: Settings,
  commands: () => [{ id: 'backup', title: 'Download backup', run: () => void downloadBackup() }],
};
