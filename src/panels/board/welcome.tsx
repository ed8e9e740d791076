import { Sparkles } from 'lucide-react';
import { loadSampleNight } from '@/store/chronicles';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { RestoreBackup } from '@/ui/files/restore-backup';
import { WhereKept } from '@/ui/files/where-kept';
import { Empty } from '@/ui/page/layout';
import { hrefOf } from '@/ui/page/route';
import { GamesPlayed } from './games-played';

const STEPS = [
  ['Open a scene', 'Each room has its own clock, which runs Live or turn by turn.'],
  ['Add your people', 'A name is enough. Their numbers can come when a rule needs them.'],
  ['Watch the Due list', 'Tests that fall due and effects that end wait there for you.'],
];

export function Welcome() {
  const unread = useSkein((skein) => skein.faults.length > 0);
  if (unread) return <Empty>What can be read of this chronicle has no people and no scenes.</Empty>;
  return (
    <section aria-label="Welcome" className="card flex flex-col gap-4 p-6 phone:p-4">
      <div>
        <h2 className="text-3xl phone:text-2xl">You tell the story. Skein keeps count.</h2>
        <p className="mt-2 text-lg text-soft">
          What is on whom, when it ends, which test is due and where each ward hangs.
        </p>
      </div>
      <ol className="grid gap-4 phone:order-1 @2xl:grid-cols-3">
        {STEPS.map(([title, words], index) => (
          <li key={title} className="border-t-2 border-thread pt-2">
            <h3 className="text-lg">
              {index + 1}. {title}
            </h3>
            <p className="text-soft">{words}</p>
          </li>
        ))}
      </ol>
      <GamesPlayed />
      <div className="flex flex-wrap gap-2">
        <Button look="primary" icon={Sparkles} onClick={() => void loadSampleNight()}>
          Load sample night
        </Button>
        <a className="button" href={hrefOf('roster')}>
          Add people
        </a>
      </div>
      <div className="flex flex-col gap-2 border-t pt-4 phone:order-1">
        <p className="text-soft">
          <WhereKept /> If you have played somewhere else, bring that chronicle here.
        </p>
        <RestoreBackup />
      </div>
    </section>
  );
}
