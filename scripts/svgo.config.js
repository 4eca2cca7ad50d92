// A tenth of a unit is a quarter of a pixel in a picture 320 pixels wide. Finer outlines weigh half as much again.
export default { plugins: [{ name: 'convertPathData', params: { floatPrecision: 1 } }] };
