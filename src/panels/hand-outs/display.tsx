// A window for the players' eyes. It renders nothing but its one scene, and what is marked public there.
import { useEffect } from 'react';
import { ELSEWHERE } from '@/chronicle/state';
import { storyDate } from '@/chronicle/time/calendar';
import { modeOf, sceneTime } from '@/chronicle/time/clock';
import { useSelectedScene } from '@/store/selected-scene';
import { useAgenda, useChronicle, useTicking } from '@/store/store';
import { hrefOf, useRoute } from '@/ui/page/route';
import { useTitle } from '@/ui/page/use-title';
import { useWakeLock } from '@/ui/page/use-wake-lock';
import { Countdown, ModeMark, SceneClock } from '@/ui/play/clocks';
import { OrderOnShow } from '@/ui/play/order-on-show';
import { publicIn, type PublicEffect } from './public-effects';

function Shown({ label, ends, detail }: PublicEffect) {
  return (
    <li className="card flex max-w-full grow basis-[16em] items-baseline justify-between gap-[1em] px-[0.8em] py-[0.5em] text-left">
      <p className="min-w-0">
        <span className="font-serif">{label}</span>{' '}
        <span className="block text-[max(1rem,0.65em)] text-soft">{detail}</span>
      </p>
      {typeof ends === 'string' ? (
        <span className="max-w-1/2 text-right text-[max(1rem,0.65em)] text-soft">{ends}</span>
      ) : (
        <Countdown to={ends} className="text-thread" />
      )}
    </li>
  );
}

export function Display() {
  useTitle('Second screen · Skein');
  useWakeLock();
  const state = useChronicle();
  const { running } = useAgenda();
  const asked = useRoute().parameters.get('scene');
  const selected = useSelectedScene();
  const id = asked ?? selected;
  const scene = Object.values(state.scenes).find((each) => each.id === id);
  const date = useTicking((live) => scene && storyDate(live, sceneTime(live, id)));
  // The address keeps the scene, so that no reload or ending ever brings up another.
  useEffect(() => {
    if (asked === null && id !== ELSEWHERE) location.replace(hrefOf('display', { scene: id }));
  }, [asked, id]);

  const shown = publicIn(state, running, id);
  const crowded = shown.length > 4;
  return (
    <main
      className={`flex min-h-dvh flex-col items-center justify-center gap-[0.3em] p-[4vmin] text-center leading-tight ${crowded ? 'text-[max(1rem,3.2vmin)]' : 'text-[max(1rem,4.4vmin)]'}`}
    >
      <h1 className="max-w-full text-[2em]">{scene?.name ?? 'The scene has ended'}</h1>
      {scene && (
        <>
          <SceneClock scene={id} className="text-[min(6em,19vw)] leading-none font-light" />
          <p className="flex flex-wrap justify-center gap-x-[1em] text-soft [&_svg]:size-[0.8em]">
            <span>{date}</span> <ModeMark mode={modeOf(state, id)} />
          </p>
          <OrderOnShow scene={id} />
          <ul aria-label="Effects" className="mt-[0.8em] flex max-w-full flex-wrap justify-center gap-[0.5em]">
            {shown.map((each) => (
              <Shown key={each.id} {...each} />
            ))}
          </ul>
        </>
      )}
    </main>
  );
}
