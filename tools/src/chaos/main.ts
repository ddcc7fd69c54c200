/** `make chaos`. */
import { formatMs, median } from '../bench/timing.ts';
import { OUTAGES, runChaos } from './run-chaos.ts';

const { writes, unavailableMs, slowestMs, faults } = await runChaos({
  outages: OUTAGES,
  leastWrites: 1000,
  announce: (outage) => console.log(`Killing ${outage}`),
});
console.log(`${writes} acknowledged writes, and ${faults.length} faults.`);
console.log(
  `${unavailableMs.length} answers of 503: median ${formatMs(median(unavailableMs))}, slowest ${formatMs(Math.max(...unavailableMs))}.`,
);
console.log(`The longest wait for any answer was ${formatMs(slowestMs)}.`);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
