import { useEffect, useState } from 'react';
import { armAlarm, soundAlarm } from './alarm.ts';

const TICK_MS = 250;
const ALARM_EVERY_MS = 2000;

export type Timers = ReturnType<typeof useTimers>;

/** Each timer keeps the instant at which it ends, so it stays right while the tab sleeps. */
export function useTimers() {
  const [ends, setEnds] = useState<{ name: string; endsAtMs: number }[]>([]);
  const [nowMs, setNowMs] = useState(0);
  const running = ends.map(({ name, endsAtMs }) => ({
    name,
    secondsLeft: Math.max(0, Math.ceil((endsAtMs - nowMs) / 1000)),
  }));

  const hasTimers = running.length > 0;
  useEffect(() => {
    if (!hasTimers) return;
    const ticking = setInterval(() => setNowMs(Date.now()), TICK_MS);
    return () => clearInterval(ticking);
  }, [hasTimers]);

  const isRinging = running.some(({ secondsLeft }) => secondsLeft === 0);
  useEffect(() => {
    if (!isRinging) return;
    soundAlarm();
    const ringing = setInterval(soundAlarm, ALARM_EVERY_MS);
    return () => clearInterval(ringing);
  }, [isRinging]);

  const without = (name: string) => ends.filter((timer) => timer.name !== name);
  return {
    running,
    start(name: string, seconds: number) {
      armAlarm();
      const startMs = Date.now();
      setNowMs(startMs);
      setEnds([...without(name), { name, endsAtMs: startMs + seconds * 1000 }]);
    },
    addMinute(name: string) {
      setEnds(
        ends.map((timer) =>
          timer.name === name
            ? { name, endsAtMs: Math.max(timer.endsAtMs, nowMs) + 60_000 }
            : timer,
        ),
      );
    },
    stop: (name: string) => setEnds(without(name)),
  };
}
