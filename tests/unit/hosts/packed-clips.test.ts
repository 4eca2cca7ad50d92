import { afterEach, expect, test, vi } from 'vitest';
import { voiceIndex } from '../../../scripts/voice/wanted';
import { clipsOf } from '../../../src/audio/clip-files';
import { phrasesIn, SPEECH_WORDS } from '../../../src/audio/wording';
import { range } from '../../../src/core/lists';
import { loadWords, setLanguage } from '../../../src/i18n';

afterEach(() => vi.unstubAllGlobals());

test.each(['ru', 'en'])(
  'a zip of one lesson can say every number to 120 in %s, from its simple numerals',
  async (code) => {
    const packed = voiceIndex(code).numerals.map((name) => `voice/${code}/${name}`);
    vi.stubGlobal('capsAndCauldronsClips', packed);
    vi.stubGlobal('document', { documentElement: {} });
    await setLanguage(code);
    await loadWords(...SPEECH_WORDS);
    const phrases = range(0, 120).flatMap((number) => phrasesIn({ key: 'sound:say.number', values: { number } }));
    const clips = await Promise.all(phrases.map((phrase) => clipsOf(phrase, code)));
    expect(clips.filter(({ length }) => length === 0)).toEqual([]);
    expect([clips[20].length, clips[42].length, packed.length < 40]).toEqual([1, 2, true]);
  },
);
