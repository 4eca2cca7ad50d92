import './classroom.css';
import { useLayoutEffect } from 'preact/hooks';
import { Glyph, Guide } from '../../kit/pictures';
import { useSpoken } from '../../kit/use-speech';

/** Covers the whole app while the teacher has paused the tablets. It has no button: only she lifts it. */
export function EyesUp() {
  const { text } = useSpoken('classroom:say.eyesUp');
  useLayoutEffect(() => {
    document.body.dataset.paused = 'teacher';
    return () => delete document.body.dataset.paused;
  }, []);
  return (
    <main class="screen scenery eyes-up">
      <div class="eyes-up-pictures">
        <Guide mood="talk" />
        <Glyph name="pause" />
      </div>
      <div role="alert">
        <h1 class="card">{text}</h1>
      </div>
    </main>
  );
}
