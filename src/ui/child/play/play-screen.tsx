import './play.css';
import './talk.css';
import './tray.css';
import { RoomScreen } from '../../room';
import { PauseMenu } from '../pause/pause-menu';
import { ResultScreen, type ResultActions } from '../result/result-screen';
import type { Controller } from './controller';
import { PlayersContext } from './players';
import { Table } from './table';

export function PlayScreen({ controller, ...actions }: ResultActions & { readonly controller: Controller }) {
  const view = controller.view.value;
  if (view.room && !controller.isPaused.value) {
    return (
      <PlayersContext.Provider value={view.players.map((player) => player.called ?? player)}>
        <RoomScreen controller={controller} view={view} room={view.room} onLeave={actions.onHome} />
      </PlayersContext.Provider>
    );
  }
  if (view.result) {
    // The result belongs to the child, even if a bot played on for her.
    return (
      <PlayersContext.Provider value={view.players.map((player) => player.person ?? player)}>
        <ResultScreen view={view} result={view.result} {...actions} />
      </PlayersContext.Provider>
    );
  }
  return (
    <PlayersContext.Provider value={view.players}>
      {controller.isPaused.value ? (
        <PauseMenu controller={controller} view={view} onHome={actions.onHome} />
      ) : (
        <Table controller={controller} view={view} />
      )}
    </PlayersContext.Provider>
  );
}
