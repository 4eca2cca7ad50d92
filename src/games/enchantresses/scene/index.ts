import type { OpenStage, Picture } from '../../../render/contract';
import { stageOf } from '../../../render/stage';
import type { Enchantresses } from '../types';
import { echoOf, isSameMoment, NO_ECHO, type Echo, type StagedPicture } from './echo';
import { enchantressesScene } from './scene';

const withEcho = (picture: Picture<Enchantresses>, echo: Echo): StagedPicture => ({
  ...picture,
  view: { ...picture.view, echo },
});

export const openStage: OpenStage<Enchantresses> = async (parent, first, settings) => {
  let shown = withEcho(first, NO_ECHO);
  const stage = await stageOf(enchantressesScene)(parent, shown, settings);
  return {
    ...stage,
    show(picture) {
      shown = withEcho(picture, isSameMoment(shown.view, picture.view) ? shown.view.echo : NO_ECHO);
      stage.show(shown);
    },
    play(event, after) {
      shown = withEcho(after, echoOf(event, shown.view.echo, after.view.rounds.seats));
      return stage.play(event, shown);
    },
  };
};
