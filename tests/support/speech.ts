/** A hum with a voice's overtones, gliding down as a word does. */
export const word = (seconds, peak, rate) =>
  Array.from({ length: Math.round(seconds * rate) }, (_, index) => {
    const phase = 2 * Math.PI * (220 - (40 * index) / rate) * (index / rate);
    return (peak * [1, 2, 3, 4].reduce((total, n) => total + Math.sin(n * phase) / n, 0)) / 1.6;
  });

export const silence = (seconds, rate) => Array(Math.round(seconds * rate)).fill(0);
