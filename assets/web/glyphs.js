// Draws the characters that the game's own font lacks with the device's, so that none is downloaded.

const MEASURED_SIZE = 100;  // Pixels.

/** @type {?CanvasRenderingContext2D} */
let pen = null;

/** @type {(size: number) => CanvasRenderingContext2D} */
function penOf(size) {
    const canvas = pen?.canvas ?? new (/** @type {any} */ (self).OffscreenCanvas)(256, 256);
    pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", {willReadFrequently: true}));
    pen.font = `${size}px sans-serif`;
    pen.fillStyle = "white";
    return pen;
}

/** @type {(code: number) => number} In ems. */
export const glyphAdvance = code => penOf(MEASURED_SIZE).measureText(String.fromCodePoint(code)).width / MEASURED_SIZE;

/**
 * As `Font::draw`, for a size of up to 128.
 * @param {number} code
 * @param {number} size
 * @param {number} shift
 */
export function drawGlyph(code, size, shift) {
    const context = penOf(size), character = String.fromCodePoint(code), ink = context.measureText(character);
    const left = Math.floor(-ink.actualBoundingBoxLeft), top = Math.floor(-ink.actualBoundingBoxAscent);
    const width = Math.ceil(ink.actualBoundingBoxRight) - left + 1;
    const height = Math.ceil(ink.actualBoundingBoxDescent) - top + 1;
    context.clearRect(0, 0, width, height);
    context.fillText(character, shift - left, -top);
    const coverage = context.getImageData(0, 0, width, height).data.filter((_, place) => place % 4 === 3);
    return {left, top, width, height, coverage};
}
