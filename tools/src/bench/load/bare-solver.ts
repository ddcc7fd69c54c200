import { planRequestSchema } from '@larder/contracts';
import { generatePlan } from '@larder/planning';

const startDate = '2027-01-04';
const request = planRequestSchema.parse({ allergies: ['Peanuts', 'Shellfish'], startDate });

/** A thread's task: the default week. */
export default (seed: number) => generatePlan({ request, startDate, seed }).ok;
