import { Check } from 'lucide-react';
import { useState } from 'react';
import { setsInUse } from '@/chronicle/engine';
import { chooseGames, gamesOf, resolveGames } from '@/chronicle/games';
import { recordEntry } from '@/store/actions';
import { useChronicle, useEngine } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { toggled } from '@/ui/controls/choices';

/** Nobody has to answer: until a game is picked, every rule set shows. */
export function GamesPlayed() {
  const engine = useEngine();
  const state = useChronicle();
  // Every game picked and none picked hide the same, so only this screen can tell them apart.
  const [pickedAll, setPickedAll] = useState(false);
  const games = gamesOf(engine.sets);
  const played = state.hidden.length > 0 || pickedAll ? gamesOf(setsInUse(engine, state)) : [];
  function pick(game: string) {
    const now = toggled(played, game);
    setPickedAll(now.length === games.length);
    void recordEntry(chooseGames, resolveGames(engine.sets, now));
  }
  return (
    <div role="group" aria-label="Games that your club plays" className="flex flex-col gap-2">
      <p>
        Which games does your club play?{' '}
        <span className="text-soft">The rest leave the menu. Settings brings them back.</span>
      </p>
      <div className="flex flex-wrap gap-2">
        {games.map((game) => (
          <Button
            key={game}
            icon={Check}
            className="aria-[pressed=false]:[&>svg]:opacity-25"
            aria-pressed={played.includes(game)}
            onClick={() => pick(game)}
          >
            {game}
          </Button>
        ))}
      </div>
    </div>
  );
}
