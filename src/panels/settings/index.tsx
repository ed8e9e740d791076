import { Settings as SettingsIcon } from 'lucide-react';
import { downloadBackup } from '@/ui/backup';
import { Page } from '@/ui/layout';
import type { Panel } from '@/ui/panel';
import { Backups } from './backups';
import { Chronicles } from './chronicles';
import { HouseRules } from './house-rules';
import { ThisChronicle } from './this-chronicle';

function Settings() {
  return (
    <Page title="Settings">
      <div className="split">
        <ThisChronicle />
        <Backups />
      </div>
      <Chronicles />
      <HouseRules />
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
