// An ST whose scene is ended by another is told, and does not land in a scene that someone else is running.
import { showRefusal } from '@/store/actions';
import { loseScene, selectedIn } from '@/store/selected-scene';
import { useSkein } from '@/store/store';
import { beforeChange } from '@/ui/page/hand';

export function noticeLostScenes(): void {
  beforeChange((unasked, before) => {
    const scene = selectedIn(before);
    if (!unasked || useSkein.getState().present.scenes[scene]) return;
    loseScene(scene);
    showRefusal(`${before.present.scenes[scene]?.name} has been ended, so you are now in Elsewhere.`);
  });
}
