// With a bundler: import { embed } from 'caps-and-cauldrons';
import { embed } from './embed.js';

const KEY = 'caps-and-cauldrons:example-host';

const game = embed(document.getElementById('game'), {
  url: '../index.html',
  settings: { lesson: 'race-count-on', learner: 'pupil-17', lock: 'on' },
});

// A real host would keep the state on its server, under the pupil's account.
const state = localStorage.getItem(KEY);
if (state) game.send({ type: 'restoreLearner', state });
for (const type of ['answer', 'completed']) game.on(type, (message) => localStorage.setItem(KEY, message.state));

for (const type of ['ready', 'answer', 'progress', 'completed', 'rejected']) {
  game.on(type, (message) => {
    const entry = document.createElement('li');
    entry.textContent = JSON.stringify(message);
    document.getElementById('log').prepend(entry);
  });
}

const commands = {
  pause: { type: 'pause' },
  resume: { type: 'resume' },
  ru: { type: 'setLanguage', language: 'ru' },
  en: { type: 'setLanguage', language: 'en' },
  lesson: { type: 'loadLesson', lesson: 'potion-sort' },
};
for (const [id, command] of Object.entries(commands)) document.getElementById(id).onclick = () => game.send(command);
