import './play.css';
import './talk.css';
import './tray.css';
import type { Sitting } from '../../../session/state';
import { PauseMenu } from '../pause/pause-menu';
import { ResultScreen } from '../result/result-screen';
import type { PlayRequest } from '../play-request';
import { CastContext, castOf } from './cast';
import type { Table } from './table';
import { TableView } from './table-view';

interface Props {
  readonly table: Table;
  readonly onHome: () => void;
  readonly onRequest: (request: PlayRequest) => void;
  readonly onRematch: (finished: Sitting) => void;
}

export function PlayScreen({ table, onHome, onRequest, onRematch }: Props) {
  const frame = table.frame.value;
  const { sitting } = frame;
  return (
    <CastContext.Provider value={castOf(sitting)}>
      {frame.beat.kind === 'result' ? (
        <ResultScreen sitting={sitting} onHome={onHome} onRequest={onRequest} onAgain={() => onRematch(sitting)} />
      ) : table.isPaused.value ? (
        <PauseMenu table={table} frame={frame} onHome={onHome} />
      ) : (
        <TableView table={table} frame={frame} />
      )}
    </CastContext.Provider>
  );
}
