/** The sounds of a card table, made on the spot: paper is filtered noise, and the table and the chimes are struck tones. */

/** Where a sound goes, and when it begins. @typedef {{ context: BaseAudioContext, start: number }} Stage */

const VOLUME = 0.8;
const NOISE_SECONDS = 2;
const [C4, E4, G4, C5, E5, G5, C6] = [262, 330, 392, 523, 659, 784, 1047];

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/** No two cards land alike. @param {number} value @param {number} [spread] */
const about = (value, spread = 0.1) => value * (1 + spread * (2 * Math.random() - 1));

/** @param {BaseAudioContext} context */
function noiseFor(context) {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
    noises.set(context, buffer);
  }
  return buffer;
}

/** @param {BaseAudioContext} context @param {number} time @param {number} level @param {number} attack @param {number} length */
function envelope(context, time, level, attack, length) {
  const node = new GainNode(context, { gain: 0 });
  const peak = about(level) * VOLUME;
  node.gain.setValueAtTime(0, time).linearRampToValueAtTime(peak, time + attack);
  node.gain.exponentialRampToValueAtTime(peak / 200, time + length);
  node.connect(context.destination);
  return node;
}

/**
 * Noise through a band that glides `from` one pitch `to` another. A slow attack slides, and a quick one snaps.
 * @param {Stage} stage @param {number} at
 * @param {{ from: number, to?: number, level: number, attack?: number, length: number }} shape
 */
function paper({ context, start }, at, { from, to = from, level, attack = 0.002, length }) {
  const time = start + at;
  const source = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
  const band = new BiquadFilterNode(context, { type: "bandpass", Q: 1.1 });
  band.frequency.setValueAtTime(about(from), time).exponentialRampToValueAtTime(about(to), time + length);
  source.connect(band).connect(envelope(context, time, level, attack, length));
  source.start(time, Math.random() * NOISE_SECONDS);
  source.stop(time + length);
}

/** @param {Stage} stage @param {number} at @param {{ from: number, to?: number, level: number, length: number }} shape */
function tone({ context, start }, at, { from, to = from, level, length }) {
  const time = start + at;
  const source = new OscillatorNode(context);
  source.frequency.setValueAtTime(from, time).exponentialRampToValueAtTime(to, time + length / 2);
  source.connect(envelope(context, time, level, 0.004, length));
  source.start(time);
  source.stop(time + length);
}

/** A card's edge, then its face meeting the felt. @param {Stage} stage @param {number} at @param {number} [force] */
function snap(stage, at, force = 1) {
  paper(stage, at, { from: 3200, to: 1900, level: 0.6 * force, length: 0.05 });
  paper(stage, at + 0.012, { from: 900, to: 500, level: 0.9 * force, length: 0.11 });
  tone(stage, at + 0.012, { from: about(190), to: 120, level: 0.16 * force, length: 0.08 });
}

/** Knuckles on wood. The upper tone is what a phone's speaker can play. @param {Stage} stage @param {number} at */
function knock(stage, at) {
  paper(stage, at, { from: 1300, to: 600, level: 0.7, length: 0.06 });
  tone(stage, at, { from: about(170, 0.05), to: 105, level: 0.3, length: 0.18 });
  tone(stage, at, { from: about(450, 0.05), to: 380, level: 0.22, length: 0.1 });
}

/** Wooden bars under a soft mallet. @param {Stage} stage @param {number[]} notes @param {{ at?: number, gap: number, level?: number, length?: number }} shape */
function chime(stage, notes, { at = 0, gap, level = 0.14, length = 0.7 }) {
  const tuning = about(1, 0.006);
  notes.forEach((note, index) => {
    const time = at + index * gap;
    tone(stage, time, { from: note * tuning, level, length });
    tone(stage, time, { from: note * tuning * 2, level: level / 5, length: length / 2 });
    tone(stage, time, { from: note * tuning * 4, level: level / 4, length: length / 6 });
  });
}

/** @satisfies {Record<string, (stage: Stage, count: number) => void>} */
const SOUNDS = {
  deal(stage) {
    for (let card = 0; card < 24; card++) {
      paper(stage, about(0.004, 1) + 0.5 * (card / 24) ** 0.85, {
        from: 2000 + card * 60,
        level: 0.3 + card / 90,
        length: 0.03,
      });
    }
    paper(stage, 0.5, { from: 2600, to: 1000, level: 0.3, attack: 0.05, length: 0.25 });
    for (let card = 0; card < 6; card++) snap(stage, about(0.01, 1) + 0.75 + card * 0.11, 0.65);
  },
  pick: (stage) => paper(stage, 0, { from: 2800, level: 0.45, length: 0.035 }),
  claim(stage, count) {
    const cards = Math.min(count, 8);
    for (let card = 0; card < cards; card++) snap(stage, about(0.006, 1) + card * (cards > 4 ? 0.085 : 0.125));
  },
  draw(stage) {
    paper(stage, 0, { from: 1100, to: 3200, level: 0.3, attack: 0.11, length: 0.3 });
    paper(stage, 0.17, { from: 3000, level: 0.4, length: 0.04 });
  },
  call(stage) {
    knock(stage, 0);
    knock(stage, about(0.15));
  },
  heartbeat(stage) {
    for (const at of [0, 0.17, 0.72, 0.89]) {
      tone(stage, at, { from: 110, to: 60, level: 0.24, length: 0.16 });
      tone(stage, at, { from: 300, to: 200, level: 0.08, length: 0.1 });
    }
  },
  drumroll(stage) {
    for (let tap = 0; tap < 26; tap++)
      paper(stage, 0.3 + tap * 0.05, { from: 900, to: 600, level: 0.12 + tap * 0.014, length: 0.06 });
  },
  flip(stage) {
    paper(stage, 0, { from: 1300, to: 3400, level: 0.25, attack: 0.04, length: 0.1 });
    snap(stage, 0.07, 0.8);
  },
  lie(stage) {
    chime(stage, [G4, 370], { gap: 0.14, length: 0.35 });
    tone(stage, 0.28, { from: 349, to: C4, level: 0.16, length: 0.8 });
    tone(stage, 0.28, { from: 698, to: C5, level: 0.06, length: 0.7 });
  },
  truth: (stage) => chime(stage, [G4, C5, E5], { gap: 0.08 }),
  take(stage, count) {
    const length = 0.25 + Math.min(count, 30) * 0.025;
    paper(stage, 0, { from: 700, to: 2000, level: 0.3, attack: length * 0.6, length: length * 1.5 });
    const edges = Math.min(count, 16);
    for (let edge = 0; edge < edges; edge++) {
      paper(stage, (length * (edge + Math.random())) / edges, { from: about(2400, 0.3), level: 0.25, length: 0.04 });
    }
    snap(stage, length, 0.7);
  },
  discard(stage) {
    paper(stage, 0, { from: 3000, to: 800, level: 0.3, attack: 0.07, length: 0.35 });
    for (let card = 0; card < 4; card++) snap(stage, 0.16 + card * 0.04, 0.55);
  },
  turn: (stage) => chime(stage, [G5, C6], { gap: 0.11, level: 0.09, length: 0.9 }),
  remark: (stage) => tone(stage, 0, { from: about(380), to: about(850), level: 0.18, length: 0.1 }),
  out: (stage) => chime(stage, [C5, E5, G5, C6], { gap: 0.09, level: 0.12 }),
  win(stage) {
    chime(stage, [G4, C5, E5, G5, E5], { gap: 0.12, level: 0.12, length: 0.5 });
    chime(stage, [C4, E4, C5, G5, C6], { at: 0.66, gap: 0.025, level: 0.075, length: 1.6 });
  },
};

/** @typedef {keyof typeof SOUNDS} SoundName */

/** @param {BaseAudioContext} context @param {SoundName} name @param {number} [count] Cards, for `claim` and `take`. */
export function playSound(context, name, count = 1) {
  /** @type {(stage: Stage, count: number) => void} */
  const play = SOUNDS[name];
  // A little ahead, or the attack would be over before the audio thread heard of it.
  play({ context, start: context.currentTime + 0.015 }, Math.max(1, count));
}
