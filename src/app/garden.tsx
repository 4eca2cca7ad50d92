import { GardenScene } from '../garden/scene/garden-scene';
import { startBoard } from '../render/board';
import { GardenScreen, type GardenView } from '../ui/child/garden/garden-screen';
import { hasMotion } from '../ui/kit/motion';
import { useServices } from '../ui/kit/services';

interface Props {
  readonly child: string;
  readonly onBack: () => void;
  readonly onPlay: () => void;
}

/** Joins the garden's screen to its scene. */
export function Garden(props: Props) {
  const services = useServices();
  const { sound, settings } = services;
  return (
    <GardenScreen
      {...props}
      mount={(parent, first, avatar, send) => {
        const pictureOf = (view: GardenView) => ({ view, marks: {}, avatars: [avatar] });
        const board = startBoard(new GardenScene(send), parent, pictureOf(first), {
          motion: () => hasMotion(services),
          cue: (cue) => sound.cue(cue),
          renderer: settings.renderer,
        });
        return {
          show: (view) => board.show(pictureOf(view)),
          play: (command, after) => void board.play(command, pictureOf(after)),
          destroy: () => board.destroy(),
        };
      }}
    />
  );
}
