const BEEP_STARTS_SECONDS = [0, 0.25, 0.5];
const BEEP_SECONDS = 0.15;
const PITCH_HZ = 880;

let audio: AudioContext | undefined;

/** Call from a tap: a browser lets a page make sound later only if it was started by one. */
export function armAlarm() {
  audio ??= new AudioContext();
  void audio.resume();
}

export function soundAlarm() {
  if (!audio) return;
  const volume = new GainNode(audio, { gain: 0.4 });
  volume.connect(audio.destination);
  for (const start of BEEP_STARTS_SECONDS) {
    const beep = new OscillatorNode(audio, { frequency: PITCH_HZ });
    beep.connect(volume);
    beep.start(audio.currentTime + start);
    beep.stop(audio.currentTime + start + BEEP_SECONDS);
  }
}
